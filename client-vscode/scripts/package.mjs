// Leaves exactly one .vsix in this folder, with the server's wheel inside it.
// ISOLINE_BUILD chooses the wheel, as it does for pip.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { createVSIX } from "@vscode/vsce";

const SOURCES = [
  ...["src", "webview", "media", "walkthrough", "scripts"],
  ...["package.json", "package-lock.json", "README.md", ".vscodeignore"],
  ...["../server", "../models", "../pyproject.toml", "../hatch_build.py", "../LICENSE", "../LICENSES"],
];
const PYTHONS = ["python3", "python", "py", "python3.13", "python3.12", "python3.11"];
const PRINT_LICENCES = `
import glob, importlib.metadata
(wheel,) = importlib.metadata.distributions(path=glob.glob("wheel/*.whl"))
print("This extension holds the server and its model packs. Together, their licences are:")
print(wheel.metadata["License-Expression"])
print("The notices of the libraries in the extension's own code are in dist/NOTICES.txt.")
for name in wheel.metadata.get_all("License-File"):
    print(f"\\n===== {name} =====\\n\\n" + wheel.read_text(f"licenses/{name}"))
`;

function lastChange(path) {
  const status = statSync(path);
  const names = status.isDirectory() ? readdirSync(path).filter((name) => name !== "__pycache__") : [];
  return Math.max(status.mtimeMs, ...names.map((name) => lastChange(join(path, name))));
}

function findPython() {
  const check = "import pip, sys; sys.exit(sys.version_info < (3, 11))";
  const python = PYTHONS.find((command) => spawnSync(command, ["-c", check]).status === 0);
  if (!python) throw new Error("Packaging needs Python 3.11 or later, with pip, on PATH.");
  return python;
}

function buildWheel(python) {
  rmSync("wheel", { recursive: true, force: true });
  // A Python that is too new to run the server can still pack it.
  const options = ["--quiet", "--no-deps", "--ignore-requires-python", "--wheel-dir", "wheel"];
  execFileSync(python, ["-m", "pip", "wheel", ...options, ".."], { stdio: "inherit" });
}

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const packagePath = `isoline-${version}${process.env.ISOLINE_BUILD === "commercial" ? "-commercial" : ""}.vsix`;
const packages = readdirSync(".").filter((name) => name.endsWith(".vsix"));
const isFresh = packages.join() === packagePath && lastChange(packagePath) > Math.max(...SOURCES.map(lastChange));
if (!(isFresh && process.argv.includes("--if-stale"))) {
  packages.forEach((name) => rmSync(name));
  await import("./build.mjs");
  const python = findPython();
  buildWheel(python);
  writeFileSync("LICENSE.txt", execFileSync(python, ["-X", "utf8", "-c", PRINT_LICENCES]));
  await createVSIX({ packagePath, dependencies: false, allowMissingRepository: true });
}
