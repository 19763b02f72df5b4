/** Chooses the server: the configured one, else one on PATH, else the private copy. */
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { findPrograms, isProgram, programFile } from "./programs";

export interface Launch {
  origin: "configured" | "installed" | "private";
  command: string;
  args: string[];
}

export interface Places {
  serverPath: string;
  /** Absent unless the workspace is trusted. */
  workspaceFolder: string | undefined;
  programFolders: string[];
  privatePython: () => string | undefined;
}

export function locateServer(places: Places): Launch | undefined {
  if (places.serverPath) return { origin: "configured", command: configured(places), args: ["serve"] };
  const [installed] = findPrograms("isoline", places.programFolders);
  if (installed) return { origin: "installed", command: installed, args: ["serve"] };
  const python = places.privatePython();
  // -I keeps the current folder and PYTHONPATH from supplying modules.
  return python ? { origin: "private", command: python, args: ["-I", "-m", "isoline", "serve"] } : undefined;
}

/** A wrong path is an error: quietly running another server would hide the mistake. */
function configured({ serverPath, workspaceFolder, programFolders }: Places): string {
  const path = serverPath.replace(/^~(?=[/\\])/, homedir);
  let candidates = [path];
  if (!/[/\\]/.test(path)) candidates = findPrograms(path, programFolders);
  else if (!isAbsolute(path)) candidates = workspaceFolder ? [join(workspaceFolder, path)] : [];
  const program = candidates.map(programFile).find(isProgram);
  if (!program) throw new Error(`The setting isoline.serverPath is “${serverPath}”, which is not a program.`);
  return program;
}
