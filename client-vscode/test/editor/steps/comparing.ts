/** Badges and changes stay true through fast typing, saves and changes on disk. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { EASY, editor, folder, HARD, seeLabels, seeStatus, SPLITTABLE, step, write } from "../session";
import { eventually } from "../workbench";

const ORIGINAL = "The cat sat on the mat. The committee postponed its deliberations. The chairman resigned. We went home.";
const SETTLING_MS = 1_000;
write("typing.md", ORIGINAL);
write("fresh.md", "");
write("saving.md", HARD);

step("has each badge right after fast typing at random", async () => {
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const { keyboard } = editor.page;
  await editor.open("typing.md");
  await seeLabels(/^(.., ){3}..$/);
  for (let round = 0; round < 4; round++) {
    await editor.goTo(1, round ? 5 + below(60) : ORIGINAL.indexOf(". The") + 1);
    for (let n = 0; n < 3; n++) await keyboard.press("Delete", { delay: 40 });
    for (const key of round % 2 ? " it is. So t" : " while t") await keyboard.type(key, { delay: 20 + below(60) });
    await eventually(async () => assert.match((await editor.badges()).map(({ follows }) => follows).join(""), /^\.+$/));
  }
  const look = async () => (await editor.badges()).map((badge) => ({ ...badge, label: badge.label.match(/[ABC]\d/g)?.at(-1) }));
  await keyboard.press("ControlOrMeta+S");
  await editor.page.locator(".tab.active:not(.dirty)").waitFor();
  write("fresh.md", readFileSync(join(folder, "typing.md"), "utf8"));
  await sleep(SETTLING_MS);
  const typed = await look();
  await editor.open("fresh.md");
  await eventually(async () => assert.deepEqual(await look(), typed));
});

step("keeps the change after a save, compares with a pinned moment, and starts afresh on a reload", async () => {
  await editor.open("saving.md");
  await seeLabels(/^C.$/);
  await editor.replaceText(EASY);
  await editor.page.keyboard.press("ControlOrMeta+S");
  await editor.page.locator(".tab.active:not(.dirty)").waitFor();
  await seeStatus("easier since opened");
  write("saving.md", SPLITTABLE);
  await seeLabels(/^C.$/);
  await seeStatus(/target ..\s*$/);

  await editor.replaceText(EASY);
  await seeStatus("easier since reloaded");
  await editor.run("Isoline: Compare With");
  await editor.pick("This moment");
  await seeLabels(/^A.$/);
  await editor.replaceText(HARD);
  await seeStatus("harder since pinned");
});
