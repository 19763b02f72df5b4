/** Learner mode, set for one folder. */
import assert from "node:assert/strict";
import { editor, picture, seeStatus, step, write } from "../session";
import { eventually } from "../workbench";

write("class/isoline.toml", 'mode = "learner"\n');
write(
  "class/essay.txt",
  "My frend have a dog. We go to the park every day and we play with a ball. " +
    "I would like to have a dog too, but my house is very small and my mother is always at work.\n",
);

step("marks a learner's errors, corrects one, and shows their level in place of the contour", async () => {
  await editor.open("essay.txt");
  await seeStatus("Writing ");
  const view = await editor.viewWith(".trait");
  assert.equal(await editor.page.locator(".pane-header", { hasText: "Contour" }).count(), 0);
  await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
  await picture("learner");
  await view.locator(".error", { hasText: "frend" }).click();
  await eventually(async () => assert.match(await editor.cursor(), /Ln 1, Col 4/));
  await editor.run("Auto Fix");
  await eventually(async () => assert.match(await editor.text(), /My friend have/));
  await view.locator(".error", { hasText: "frend" }).waitFor({ state: "detached" });
  await editor.open("draft.md");
  await editor.viewWith(".chart .band");
});
