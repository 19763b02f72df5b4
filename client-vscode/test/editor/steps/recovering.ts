/** When the server stops, and the ways to find help. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { codeServer, editor, HARD, home, picture, seeLabels, seeStatus, seeText, step } from "../session";
import { eventually } from "../workbench";

step("opens the sample, and recovers from a crash and a restart", async () => {
  await editor.run("Isoline: Open Sample Text");
  await seeText(/Changes at your library/);
  const crash = (id: number) => Promise.resolve(process.kill(id, "SIGKILL"));
  for (const interrupt of [crash, () => editor.run("Isoline: Restart")]) {
    const [old] = codeServer.serverIds();
    assert.ok(old);
    await interrupt(old);
    await eventually(() => assert.deepEqual(codeServer.serverIds().map((id) => id === old), [false]));
    if (interrupt !== crash) await seeStatus("harder since opened");
    await editor.goTo(3);
    await editor.page.keyboard.type(`${HARD}\n\n`);
    await seeLabels(interrupt === crash ? /^C., [AB]/ : /^C., C., [AB]/);
  }
});

step("says why when the configured server is missing, and no longer once it is found", async () => {
  // A path belongs to the computer that runs the server, which code-server calls remote.
  await editor.configureRemote({ "isoline.serverPath": join(home, "missing") });
  await seeStatus("Isoline has stopped");
  await seeLabels(/^$/);
  await editor.viewWith(".notice:has-text('is not a program')");
  await picture("stopped");
  await editor.configureRemote({});
  await seeStatus("target B1");
  await editor.viewWith(".chart .band");
  assert.equal(await editor.page.getByText("has stopped").count(), 0);
});

step("keeps a log, and has a walkthrough", async () => {
  await editor.run("Isoline: Show Log");
  await editor.page.locator(".panel .view-line", { hasText: /Starting.the.private.server/ }).first().waitFor();
  await editor.run("View: Toggle Panel Visibility");
  // A narrow walkthrough has no room for its pages.
  await editor.run("View: Toggle Primary Side Bar Visibility");
  await editor.run("Welcome: Open Walkthrough...");
  await editor.pick("Get Started with Isoline");
  await editor.viewWith("h1:text('A level for every sentence')");
  await picture("walkthrough");
});
