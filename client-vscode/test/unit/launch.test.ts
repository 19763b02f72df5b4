import assert from "node:assert/strict";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { locateServer, type Places } from "../../src/server/locate";
import { programFolders } from "../../src/server/programs";
import { pretendWindows, root, script } from "./computer";

const NOWHERE: Places = { serverPath: "", workspaceFolder: undefined, programFolders: [], privatePython: () => undefined };

test("the configured server comes first, then an installed one, then the private copy", () => {
  const [configured, installed] = [script("own/server"), script("bin/isoline")];
  const places = { ...NOWHERE, programFolders: [dirname(installed)], privatePython: () => "/private" };
  assert.equal(locateServer({ ...places, serverPath: configured })?.command, configured);
  assert.equal(locateServer(places)?.command, installed);
  assert.equal(locateServer({ ...places, programFolders: [] })?.command, "/private");
  assert.equal(locateServer(NOWHERE), undefined);
  assert.throws(() => locateServer({ ...places, serverPath: root }), /not a program/);
});

test("relative paths do not lead into an untrusted workspace", () => {
  const program = script(".venv/bin/isoline");
  const places = { ...NOWHERE, serverPath: ".venv/bin/isoline" };
  assert.equal(locateServer({ ...places, workspaceFolder: root })?.command, program);
  assert.throws(() => locateServer(places), /not a program/);
  assert.deepEqual(programFolders([".", "", "bin", root].join(delimiter)).slice(0, -1), [root]);
});

test("on Windows, a program is found with or without its ending", (context) => {
  pretendWindows(context);
  const program = script("windows/isoline.exe");
  const places = { ...NOWHERE, programFolders: [dirname(program)] };
  for (const serverPath of ["", "isoline", "isoline.exe", program, program.replace(/\.exe$/, "")]) {
    assert.equal(locateServer({ ...places, serverPath })?.command, program);
  }
});
