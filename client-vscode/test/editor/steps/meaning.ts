/** An edit that changes the meaning gets a note beside its level. */
import assert from "node:assert/strict";
import { editor, picture, seeLabels, step, write } from "../session";
import { eventually } from "../workbench";

const RULE = "Tenants must furnish the requisite documentation prior to the commencement of occupancy.";
const REST = " We open at nine.\n";
write("rules.md", RULE + REST);

step("says that an easier sentence changed its meaning, until it is mended", async () => {
  await editor.open("rules.md");
  await seeLabels(/^[BC]., A.$/);
  await editor.replaceText(`Tenants may give the required papers before occupancy starts.${REST}`);
  await eventually(async () => assert.match((await editor.notes()).join(), /^Easier, but “must” became “may”/));
  await editor.goTo(1, 4);
  await editor.run("Show or Focus Hover");
  await editor.page.locator(".monaco-hover", { hasText: "Check the meaning" }).first().waitFor();
  await picture("meaning");
  await editor.page.keyboard.press("Escape");
  await editor.replaceText(`Tenants must give the required papers before occupancy starts.${REST}`);
  await eventually(async () => assert.deepEqual(await editor.notes(), []));
});
