/** From no installed server to a running one. */
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeServer, configure, editor, home, seeStatus, step } from "../session";

const SET_UP_PATIENCE_MS = 600_000;
const trapWasRun = join(home, "trap-was-run");
configure({ "isoline.serverPath": join(home, "trap"), "isoline.reader": "absent.json" });
writeFileSync(join(home, "trap"), `#!/bin/sh\n: > '${trapWasRun}'\n`, { mode: 0o755 });

step("offers to set itself up, and says what to install if it cannot", async () => {
  await seeStatus("Set up Isoline");
  await editor.answer("one-time set-up", "Set Up");
  await editor.notification("needs uv or Python 3.11 to 3.14");
});

step("sets itself up, and ignores the program and the reader that an untrusted workspace names", async () => {
  codeServer.provideInstallers();
  await editor.answer("needs uv or Python", "Try Again");
  await editor.notification("Setting up Isoline");
  await editor.status.filter({ hasText: "target B2" }).waitFor({ timeout: SET_UP_PATIENCE_MS });
  await editor.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
  assert.ok(!existsSync(trapWasRun));
  assert.doesNotMatch((await editor.status.getAttribute("aria-label")) ?? "", /absent/);
  await editor.run("Notifications: Clear All Notifications");
});
