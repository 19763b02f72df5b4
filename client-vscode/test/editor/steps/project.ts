/** A project's configuration. It lies in a folder, so that the other steps do without it. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { editor, folder, picture, seeLabels, seeStatus, step, write } from "../session";
import { eventually } from "../workbench";

const CONFIG = "project/isoline.toml";
write(CONFIG, "");
write("project/notice.md", readFileSync("../examples/4-tenancy-notice.md", "utf8"));

step("saves the target for the project", async () => {
  await editor.open("notice.md");
  await seeLabels(/^(.., ){8}/);
  await editor.status.click();
  await editor.pick("everyday matters");
  await editor.answer("Save it for the project", "Save for Project");
  await eventually(() => assert.match(readFileSync(join(folder, CONFIG), "utf8"), /target = "A2"/));
  await editor.page.keyboard.press("Escape");
  await editor.status.click();
  await editor.pick("plain language");
  await editor.answer("gets A2 from the project", "Save for Project");
  await seeStatus("target B1");
  await editor.page.keyboard.press("Escape");
});

step("lets the project's window replace the menu's, and shows nothing for an excluded file", async () => {
  write(CONFIG, "window = 7\n");
  const menu = (await editor.viewWith(".chart .band")).getByLabel("Window");
  await eventually(async () => assert.equal(await menu.inputValue(), "7"));
  write(CONFIG, 'exclude = ["notice.md"]\n');
  await seeStatus("Excluded");
  await editor.viewWith(".notice:has-text('excludes this file')");
  await seeLabels(/^$/);
  await editor.page.locator(".codelens-decoration a").waitFor({ state: "hidden" });
});

step("tells a reader's unknown words from hard sentences", async () => {
  write("project/reader.json", JSON.stringify({ version: 1, name: "The reader", level: "A2", history: [] }));
  write(CONFIG, 'reader = "reader.json"\n');
  const tints = editor.page.locator('.view-overlays [class*="TextEditorDecorationType"]');
  await eventually(async () => {
    const colours = await tints.evaluateAll((all) => all.map((tint) => getComputedStyle(tint).backgroundColor));
    assert.ok(colours.filter((colour) => colour.startsWith("rgba(255, 196, 0")).length > 30);
  });
  await picture("reader");
});

step("marks a mistake in the configuration, and does not grade that file", async () => {
  write(CONFIG, 'window = 3\ntaget = "A2"\n');
  await editor.open("isoline.toml", "project");
  await editor.page.locator(".squiggly-error").waitFor({ state: "attached" });
  await editor.viewWith(".notice:has-text('Open a document')");
  await editor.page.locator(".view-line", { hasText: "taget" }).hover({ position: { x: 15, y: 8 } });
  await editor.page.locator(".monaco-hover", { hasText: "unknown key 'taget'" }).waitFor();
  await picture("mistake");
  await editor.run("Notifications: Clear All Notifications");
});
