/** A teacher prepares a text: Words and Grammar, and the glossary. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EASY, editor, folder, picture, seeCursor, step, write } from "../session";
import { eventually } from "../workbench";

write("lesson.md", `${EASY}\n\nThe laconic captain has been waiting for hours.\n\nThey finally buried the hatchet.\n`);

step("shows a text's words and grammar, and saves its glossary", async () => {
  await editor.open("lesson.md");
  await editor.run("Focus on Words and Grammar View");
  const view = await editor.viewWith(".level:has-text('laconic')");
  await view.locator(".verdict", { hasText: /should know \d+.*about 1 minute/ }).waitFor();
  await view.locator(".found", { hasText: "bury the hatchet" }).click();
  await seeCursor("Ln 5, Col 14");
  await picture("profile");

  await view.getByRole("button", { name: "Save Glossary" }).click();
  await editor.pick("Page to print");
  await editor.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  await eventually(() => assert.match(readFileSync(join(folder, "lesson-glossary.html"), "utf8"), /laconic[^]*few words/));
  await editor.page.locator(".pane-header", { hasText: "Words and Grammar" }).click();
});
