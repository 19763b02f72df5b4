/** Finds and runs other programs. */
import { spawn } from "node:child_process";
import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { createInterface } from "node:readline";

export const isWindows = () => process.platform === "win32";

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch (error) {
    return isWindows() && (error as NodeJS.ErrnoException).code === "EACCES" && isStoreAlias(path);
  }
}

/** The Microsoft Store's programs are links that Windows can run, but that `stat` may not follow. */
function isStoreAlias(path: string): boolean {
  try {
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Relative entries of PATH are left out, because they could lead into an untrusted workspace. */
export function programFolders(path = process.env.PATH ?? ""): string[] {
  // uv and pipx install here, and the PATH of a running editor does not learn of it.
  return [...path.split(delimiter).filter(isAbsolute), join(homedir(), ".local", "bin")];
}

/** The file that a command of this name runs. */
export function programFile(name: string): string {
  return isWindows() && !/\.exe$/i.test(name) ? `${name}.exe` : name;
}

export function findPrograms(name: string, folders: string[]): string[] {
  return folders.map((folder) => join(folder, programFile(name))).filter(isProgram);
}

export interface RunOptions {
  cwd: string;
  /** Added to the editor's own. */
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  onLine?: (line: string) => void;
}

export class ProgramError extends Error {
  constructor(
    message: string,
    readonly lines: string[],
  ) {
    super(message);
  }
}

/** Gives the lines that it printed. Settles only once it has ended, so that its files can then be removed. */
export function run(program: string, args: string[], { cwd, env, signal, onLine }: RunOptions): Promise<string[]> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      signal,
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    const lines: string[] = [];
    let failure: Error | undefined;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (!line.trim()) return;
        lines.push(line.trim());
        onLine?.(line.trim());
      });
    }
    child.on("error", (error) => (failure = error));
    child.on("close", (status) => {
      if (status === 0) resolve(lines);
      else reject(failure ?? new ProgramError(`${program} ended with status ${String(status)}`, lines));
    });
  });
}
