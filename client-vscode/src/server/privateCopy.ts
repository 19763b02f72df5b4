/** The extension's own Python environment, made from the wheel that it carries. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { installers, type Installer, type Python } from "./installers";
import { findPrograms, isProgram, isWindows, run, type RunOptions } from "./programs";
import { failureOf, mostTelling, noPython, type SetUpError } from "./setUpError";

const PREFIX = "server-";
const READY = "ready";
const LOAD_CHECK = "import isoline, onnxruntime, pygls, spacy";
// Building from source would need compilers, and would hide that a wheel is missing.
const WHEELS_ONLY = ["--only-binary", ":all:"];

export interface InstallOptions extends Omit<RunOptions, "cwd"> {
  onStep: (step: string) => void;
}

export class PrivateCopy {
  constructor(
    private readonly storage: string,
    private readonly wheelFolder: string,
  ) {}

  /** The interpreter of a finished copy of this wheel. */
  python(): string | undefined {
    const folders = this.finished().filter((name) => name.startsWith(this.prefix()));
    return folders.map((name) => pythonIn(join(this.storage, name))).find(isProgram);
  }

  /** True if the user has set up a copy before, even of an older wheel. */
  wasSetUp(): boolean {
    return this.finished().length > 0;
  }

  /** Tries each way to install until one works, and otherwise throws a `SetUpError`. */
  async setUp(folders: string[], options: InstallOptions): Promise<void> {
    await mkdir(this.storage, { recursive: true });
    const running = { ...options, cwd: this.storage };
    const failures: SetUpError[] = [];
    const unusable: Python[] = [];
    for await (const installer of installers(folders, running, (python) => unusable.push(python))) {
      options.onLine?.(`Setting up with ${installer.uv ?? "pip"} and Python ${installer.request}`);
      try {
        await this.install(installer, running);
        return;
      } catch (error) {
        options.signal?.throwIfAborted();
        const failure = failureOf(error, installer.python);
        options.onLine?.(failure.message);
        if (failure.isFinal) throw failure;
        failures.push(failure);
      }
    }
    options.signal?.throwIfAborted();
    throw mostTelling(failures) ?? noPython(unusable);
  }

  /** Installs one of the wheel's extras with whichever of pip and uv made the copy. */
  async addExtra(extra: string, folders: string[], options: Omit<RunOptions, "cwd">): Promise<void> {
    const python = this.python();
    if (!python) throw new Error("Isoline has not been set up.");
    const [uv] = findPrograms("pip", [dirname(python)]).length ? [] : findPrograms("uv", folders);
    const install = uv ? ["pip", "install", "--python", python] : ["-I", "-m", "pip", "install"];
    try {
      await run(uv ?? python, [...install, ...WHEELS_ONLY, `${this.wheel()}[${extra}]`], { ...options, cwd: this.storage });
    } catch (error) {
      throw failureOf(error);
    }
  }

  private async install({ uv, request }: Installer, options: InstallOptions & RunOptions): Promise<void> {
    // An environment cannot be moved, and two windows may set up at once, so each gets a new folder.
    const folder = await mkdtemp(join(this.storage, this.prefix()));
    const python = pythonIn(folder);
    const step = (name: string, command: string, args: string[]) => {
      options.onStep(name);
      // onnxruntime reports its use, and stores a device id, unless this is set before it loads.
      return run(command, args, { ...options, env: { ORT_DISABLE_TELEMETRY: "1" } });
    };
    try {
      if (uv) {
        await step("Preparing Python", uv, ["venv", "--no-project", "--python", request, folder]);
        await step("Downloading", uv, ["pip", "install", "--python", python, ...WHEELS_ONLY, this.wheel()]);
      } else {
        await step("Preparing Python", request, ["-I", "-m", "venv", folder]);
        await step("Downloading", python, ["-I", "-m", "pip", "install", ...WHEELS_ONLY, this.wheel()]);
      }
      await step("Checking", python, ["-I", "-c", LOAD_CHECK]);
      await writeFile(join(folder, READY), "");
    } catch (error) {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
      throw error;
    }
    await this.removeOlderCopies();
  }

  private async removeOlderCopies(): Promise<void> {
    const older = this.copies().filter((name) => !name.startsWith(this.prefix()));
    // Windows refuses while another window runs the copy. The next update tries again.
    await Promise.allSettled(older.map((name) => rm(join(this.storage, name), { recursive: true })));
  }

  private copies(): string[] {
    return existsSync(this.storage) ? readdirSync(this.storage).filter((name) => name.startsWith(PREFIX)) : [];
  }

  private finished(): string[] {
    return this.copies().filter((name) => existsSync(join(this.storage, name, READY)));
  }

  private wheel(): string {
    const name = readdirSync(this.wheelFolder).find((file) => file.endsWith(".whl"));
    if (!name) throw new Error(`There is no wheel in ${this.wheelFolder}.`);
    return join(this.wheelFolder, name);
  }

  /** The size tells apart two builds of one version. */
  private prefix(): string {
    const wheel = this.wheel();
    return `${PREFIX}${basename(wheel).split("-")[1] ?? ""}-${statSync(wheel).size}-`;
  }
}

function pythonIn(folder: string): string {
  return isWindows() ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
}
