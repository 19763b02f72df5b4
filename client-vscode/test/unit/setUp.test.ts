import assert from "node:assert/strict";
import fs, { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { VERSIONS } from "../../src/server/installers";
import { PrivateCopy, type InstallOptions } from "../../src/server/privateCopy";
import { pretendWindows, root, script } from "./computer";

// Otherwise a Mac's own Pythons would be found too.
Object.defineProperty(process, "platform", { value: "linux" });

const fails = (output: string) => `printf '%s\\n' '${output}' >&2; exit 1`;
const lacks = (name: string) => fails(`Collecting numpy\nERROR: No matching distribution found for ${name}>=1`);
const OFFLINE = fails(
  "WARNING: Retrying after connection broken by NewConnectionError\nERROR: No matching distribution found for chardet",
);

/** Its environments hold a copy of itself. `pip` and `load` are what those steps do. */
function python(name: string, { version = "3.13", platform = "linux-x86_64", hasPip = true, pip = ":", load = ":" }) {
  return script(
    name,
    `case "$3" in
      venv) mkdir "$4/bin" "$4/Scripts"; cp "$0" "$4/bin/python"; cp "$0" "$4/Scripts/python.exe";;
      pip) ${pip};;
      *onnxruntime*) ${load};;
      *) echo '${JSON.stringify({ version, platform, home: name, hasPip })}';;
    esac`,
  );
}

function privateCopy(name: string, version = "1.0"): PrivateCopy {
  return new PrivateCopy(join(root, name, "storage"), dirname(script(`${version}/isoline-${version}-py3-none-any.whl`)));
}

/** Sets up with the programs in one folder, and gives the ways that were tried. */
async function setUp(name: string, copy = privateCopy(name), options: Partial<InstallOptions> = {}) {
  const lines: string[] = [];
  await copy.setUp([join(root, name)], { onStep: () => undefined, onLine: (line) => lines.push(line), ...options });
  assert.ok(copy.python());
  return lines.flatMap((line) => /^Setting up with (.*)/.exec(line)?.[1] ?? []);
}

test("the versions are those that the package allows", () => {
  const minors = VERSIONS.map((version) => Number(version.slice(2)));
  const range = `requires-python = ">=3.${Math.min(...minors)},<3.${Math.max(...minors) + 1}"`;
  assert.ok(readFileSync("../pyproject.toml", "utf8").includes(range));
});

test("uv is asked for 3.13, and then for each Python found", async () => {
  const own = python("uv/python3", { version: "3.12" });
  const uv = script(
    "uv/uv",
    `[ "$1" = pip ] && exit; [ "$4" = 3.13 ] && { ${fails("error: No download found")}; }; "$4" -I -m venv "$5"`,
  );
  assert.deepEqual(await setUp("uv"), [`${uv} and Python 3.13`, `${uv} and Python ${own}`]);
});

test("a Python that lacks a wheel is followed by the next, and one that is too new is not tried", async () => {
  const lacking = python("several/python3.14", { version: "3.14", pip: lacks("onnxruntime") });
  python("several/python3", { version: "3.15" });
  const working = python("several/python", { version: "3.12" });
  assert.deepEqual(await setUp("several"), [`pip and Python ${lacking}`, `pip and Python ${working}`]);
});

test("onnxruntime is loaded with its telemetry off", async () => {
  python("telemetry/python3", { load: `echo "$ORT_DISABLE_TELEMETRY" > '${root}/seen'` });
  await setUp("telemetry");
  assert.equal(readFileSync(join(root, "seen"), "utf8"), "1\n");
});

for (const [name, traits, message] of [
  ["too new", { version: "3.15" }, /3\.11 to 3\.14, but found only Python 3\.15/],
  ["no pip", { hasPip: false }, /package python3\.13-venv/],
  [
    "Intel Mac",
    { version: "3.14", platform: "macosx-13.0-x86_64", pip: lacks("onnxruntime") },
    /onnxruntime, which is not made for Python 3\.14 on macosx-13\.0-x86_64\. Install uv or Python 3\.13,/,
  ],
  ["Windows on ARM", { platform: "win-arm64", pip: lacks("sentencex") }, /sentencex.*Python 3\.13 for x64/],
  [
    "no wheel, as uv says it",
    { pip: fails("cause: Because onnxruntime>=1.21.0,<=1.24.0 has no wheels with a matching Python ABI tag") },
    /needs onnxruntime, which is not made for/,
  ],
  ["offline, as uv says it", { pip: fails("cause: error sending request for url") }, /Check your connection/],
  ["no runtime", { load: fails("ImportError: DLL load failed while importing x") }, /Visual C\+\+/],
  ["offline", { pip: OFFLINE }, /Check your connection/],
  ["own certificate", { pip: fails("connection broken by CERTIFICATE_VERIFY_FAILED") }, /certificate/],
  ["full disk", { pip: fails("OSError: No space left on device") }, /disk is full/],
  ["anything else", { pip: fails("ERROR: Something new\nA hint") }, /set-up\. ERROR: Something new$/],
] as const) {
  test(`a failure names its cause, and leaves nothing behind: ${name}`, async () => {
    python(`${name}/python3`, traits);
    await assert.rejects(setUp(name), { message });
    assert.deepEqual(readdirSync(join(root, name, "storage")), []);
  });
}

test("on Windows, Python from the Store is found", async (context) => {
  pretendWindows(context);
  const alias = python("store/python3.exe", {});
  const { statSync } = fs;
  context.mock.method(fs, "statSync", (path: string) => {
    if (path === alias) throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    return statSync(path);
  });
  assert.deepEqual(await setUp("store"), [`pip and Python ${alias}`]);
});

test("on Windows, the launcher lists Pythons, and the Store's stand-in is none", async (context) => {
  pretendWindows(context);
  script("launcher/python.exe", fails("Python was not found; run without arguments to install"));
  const arm = python("Program Files/arm/python.exe", { platform: "win-arm64", pip: lacks("sentencex") });
  const x64 = python("Program Files/x64/python.exe", { platform: "win-amd64" });
  script("launcher/py.exe", `echo ' -V:3.13-arm64 *  ${arm}'; echo ' -V:3.13          ${x64}'`);
  assert.deepEqual(await setUp("launcher"), [`pip and Python ${arm}`, `pip and Python ${x64}`]);
});

test("a new wheel needs a new copy, which replaces the old one", async () => {
  python("update/python3", {});
  const [old, updated] = [privateCopy("update"), privateCopy("update", "1.1")];
  await setUp("update", old);
  assert.deepEqual([updated.python(), updated.wasSetUp()], [undefined, true]);
  await setUp("update", updated);
  assert.equal(old.python(), undefined);
});

test("a cancelled set-up tries no other Python, and leaves nothing behind", async () => {
  python("slow/python3", { pip: "echo Downloading; exec sleep 600" });
  python("slow/python", {});
  const abort = new AbortController();
  const onLine = (line: string) => line === "Downloading" && abort.abort();
  await assert.rejects(setUp("slow", undefined, { signal: abort.signal, onLine }), /abort/);
  assert.deepEqual(readdirSync(join(root, "slow", "storage")), []);
});
