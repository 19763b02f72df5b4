/** A docs team's manual: its terms, and the plain-language rules. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { editor, folder, picture, seeLabels, seeText, step, write } from "../session";
import { eventually, PATIENCE_MS } from "../workbench";

const CONFIG = "manual/isoline.toml";
write(CONFIG, 'target = "B2"\npreset = "plain-language"\n');
write("manual/options.md", "Run `gusset` or `glob` to see the files.");
write("manual/packing.md", "Open the gusset.\n\nWe pack the files in order to save space.\n\nGive it a glob.\n\nAsk the DWP.\n");

async function quickFix(line: number, column: number, title: string): Promise<void> {
  await editor.goTo(line, column);
  const row = editor.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
  // The editor drops the request if the text or its marks change meanwhile, as just after a revert.
  await eventually(async () => {
    await editor.run("Quick Fix...");
    await row.waitFor({ timeout: PATIENCE_MS / 12 });
  });
  // The menu ignores clicks until the mouse has moved over it.
  await row.hover({ force: true });
  await picture(`fix-on-line-${line}`);
  await row.click();
}

step("marks a wordy phrase and fixes it", async () => {
  await editor.open("packing.md");
  await seeLabels(/^(.., ){3}..$/);
  await quickFix(3, 22, "Replace “in order to”");
  await seeText(/files to save space/);
  await editor.run("File: Revert File");
  await seeText(/files in order to save/);
});

step("adds those of the project's terms that the writer chooses", async () => {
  await quickFix(1, 12, "Find this project's terms");
  const glob = editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "Give it a glob." });
  await glob.getByRole("checkbox").click();
  await picture("terms");
  await editor.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await eventually(() => assert.match(readFileSync(join(folder, CONFIG), "utf8"), /known-words = \["gusset"\]/));
});
