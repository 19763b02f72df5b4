/** The ways to install on this computer, likeliest first. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findPrograms, isWindows, run, type RunOptions } from "./programs";

/** The versions that pyproject.toml allows. The first has wheels on every platform, and the last does not. */
export const VERSIONS = ["3.13", "3.12", "3.11", "3.14"] as const;
const NAMES = [...VERSIONS.map((version) => `python${version}`), "python3", "python"];
const PROBE = `
import importlib.util, json, os, sys, sysconfig
print(json.dumps({
    "version": "%d.%d" % sys.version_info[:2],
    "platform": sysconfig.get_platform(),
    "home": os.path.realpath(sys.base_prefix),
    "hasPip": bool(importlib.util.find_spec("ensurepip")),
}))`;

export interface Python {
  version: string;
  platform: string;
  home: string;
  /** Debian and Ubuntu keep this in a package of its own. */
  hasPip: boolean;
}

export interface Installer {
  /** Absent to use the Python's own pip. */
  uv?: string;
  /** The Python's path, or the version that uv is to find or fetch. */
  request: string;
  python?: Python;
}

export const isSupported = (python: Python) => VERSIONS.some((version) => version === python.version);

export async function* installers(
  folders: string[],
  options: RunOptions,
  onUnusable: (python: Python) => void,
): AsyncGenerator<Installer> {
  const [uv] = findPrograms("uv", folders);
  // Windows on ARM lacks a wheel, but runs an x64 Python.
  if (uv) yield { uv, request: isWindows() ? `cpython-${VERSIONS[0]}-windows-x86_64-none` : VERSIONS[0] };
  const seen = new Set<string>();
  for (const request of await candidates(folders, options)) {
    const python = await probe(request, options);
    if (!python || seen.has(python.home + python.version)) continue;
    seen.add(python.home + python.version);
    if (!isSupported(python) || !(uv ?? python.hasPip)) {
      onUnusable(python);
      continue;
    }
    // uv is faster, but only pip knows the mirror and the certificates in a company's pip.conf.
    if (uv) yield { uv, request, python };
    if (python.hasPip) yield { request, python };
  }
}

async function candidates(folders: string[], options: RunOptions): Promise<string[]> {
  const everywhere = [...folders, ...installFolders()];
  const onPath = NAMES.flatMap((name) => findPrograms(name, everywhere));
  const [launcher] = isWindows() ? findPrograms("py", folders) : [];
  const listed = launcher ? await run(launcher, ["-0p"], options).catch(() => []) : [];
  return [...onPath, ...listed.flatMap((line) => /^-\S+\s+(?:\*\s+)?(.+\.exe)/i.exec(line)?.[1] ?? [])];
}

/** Where Python's installers put it. The PATH of a running editor does not learn of that. */
function installFolders(): string[] {
  if (process.platform === "darwin") return ["/opt/homebrew/bin", "/usr/local/bin"];
  if (!isWindows() || !process.env.LOCALAPPDATA) return [];
  const parent = join(process.env.LOCALAPPDATA, "Programs", "Python");
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}

/** Nothing if it is no working Python, such as the stand-in that opens the Microsoft Store. */
async function probe(program: string, { cwd, signal }: RunOptions): Promise<Python | undefined> {
  const lines = await run(program, ["-I", "-c", PROBE], { cwd, signal }).catch(() => []);
  const answer = lines.find((line) => line.startsWith('{"version"'));
  return answer ? (JSON.parse(answer) as Python) : undefined;
}
