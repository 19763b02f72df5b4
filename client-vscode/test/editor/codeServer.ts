/** Real VS Code, served on loopback with the packaged extension and nothing else. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { findPrograms, programFolders } from "../../src/server/programs";

const LAUNCHER_NEEDS = ["node", "sh", "bash", "dirname", "readlink", "uname", "ps"];
export const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "editor.lineHeight": 1.7,
  "editor.cursorBlinking": "solid",
  "workbench.reduceMotion": "on",
  "editor.autoClosingBrackets": "never",
  "editor.autoClosingQuotes": "never",
  "editor.autoSurround": "never",
  "workbench.editor.useModal": "off",
  "isoline.window": 3,
  "editor.occurrencesHighlight": "off",
  "breadcrumbs.enabled": false,
  "git.enabled": false,
  "security.workspace.trust.enabled": true,
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
};

export function onPath(...names: string[]): string {
  const [program] = names.flatMap((name) => findPrograms(name, programFolders()));
  if (!program) throw new Error(`The editor tests need ${names.join(" or ")} on PATH.`);
  return program;
}

export class CodeServer {
  readonly userData: string;
  /** conda's launcher looks for its files beside the path that it was called by. */
  private readonly program = realpathSync(onPath("code-server"));
  private readonly bin: string;
  private readonly flags: string[];
  private readonly env: NodeJS.ProcessEnv;
  private processGroup: number | undefined;

  constructor(home: string) {
    this.userData = join(home, "user-data");
    this.bin = join(home, "bin");
    mkdirSync(this.bin);
    // The launcher's `node` must be the one that was installed with it.
    for (const name of LAUNCHER_NEEDS) this.provide(name, [dirname(this.program), ...programFolders()]);
    this.flags = [
      ...["--config", join(home, "config.yaml")],
      ...["--user-data-dir", this.userData],
      ...["--extensions-dir", join(home, "extensions")],
    ];
    this.env = {
      ...process.env,
      // This computer has no server, no Python and no uv, but keeps the user's download caches.
      PATH: this.bin,
      HOME: home,
      XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
      XDG_CONFIG_HOME: process.env.XDG_CONFIG_HOME ?? join(homedir(), ".config"),
      ISOLINE_CACHE_DIR: join(home, "cache"),
      ISOLINE_REWRITER_DIR: join(home, "rewriter"),
      ISOLINE_ENDPOINT: "",
      ISOLINE_ENDPOINT_KEY: "",
      EXTENSIONS_GALLERY: "{}",
      // Otherwise the editor takes its PATH from a login shell.
      VSCODE_CLI: "1",
    };
    for (const scope of ["User", "Machine"]) {
      mkdirSync(join(this.userData, scope), { recursive: true });
      writeFileSync(join(this.userData, scope, "settings.json"), JSON.stringify(SETTINGS));
    }
  }

  installExtension(): void {
    const vsix = readdirSync(".").find((name) => name.endsWith(".vsix")) ?? "no .vsix";
    execFileSync(this.program, [...this.flags, "--install-extension", resolve(vsix)], { env: this.env });
  }

  /** Python, and uv if whoever runs the tests has it. */
  provideInstallers(): void {
    // The one on PATH may be a version manager's script, which would not work from here.
    const python = execFileSync(onPath("python3"), ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
    symlinkSync(realpathSync(python.trim()), join(this.bin, "python3"));
    this.provide("uv", programFolders());
  }

  /** Resolves to its address. */
  async start(env: NodeJS.ProcessEnv = {}): Promise<string> {
    const flags = ["--auth", "none", "--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
    const child = spawn(this.program, [...this.flags, ...flags], {
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...this.env, ...env },
    });
    this.processGroup = child.pid;
    process.once("exit", () => this.stop());
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
    for (let output = ""; ; ) {
      output += String(await once(child.stdout, "data"));
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
      if (address) return address[0];
    }
  }

  /** code-server outlives its launcher, so the whole group is ended. */
  stop(): void {
    if (this.processGroup) process.kill(-this.processGroup, "SIGKILL");
    this.processGroup = undefined;
  }

  /** The language servers that this editor started. */
  serverIds(): number[] {
    const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,pgid=,args="], { encoding: "utf8" }).split("\n");
    return rows
      .map((row) => row.trim().split(/\s+/))
      .filter((fields) => Number(fields[1]) === this.processGroup && fields.at(-1) === "serve")
      .map(([id]) => Number(id));
  }

  private provide(name: string, folders: string[]): void {
    const [program] = findPrograms(name, folders);
    if (program) symlinkSync(program, join(this.bin, name));
  }
}
