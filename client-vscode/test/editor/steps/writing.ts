/** Levels, advice and settings in the text of draft.md. */
import assert from "node:assert/strict";
import { configure, editor, picture, seeLabels, seeStatus, seeText, step } from "../session";
import { eventually } from "../workbench";

const seePassageInRuler = (isThere: boolean) =>
  eventually(async () => assert.equal(await editor.rulerShows([168, 64, 10]), isThere));

step("shows a level after each sentence, filled if it is hard", async () => {
  await seeLabels(/^A., C., C., A.$/);
  assert.deepEqual((await editor.badges()).map(({ isFilled }) => isFilled), [false, true, true, false]);
  await editor.page.locator(".squiggly-info").first().waitFor({ state: "attached" });
});

step("explains a sentence on hover", async () => {
  await editor.page.locator(".view-line", { hasText: "Notwithstanding" }).hover({ position: { x: 40, y: 8 } });
  await editor.page.locator(".monaco-hover", { hasText: /Level C[12].*What makes it hard/s }).waitFor();
  await picture("hover");
  await editor.page.mouse.move(0, 0);
});

step("follows typing without flicker, and shows the change", async () => {
  await editor.goTo(3, "I like my little dog".length + 1);
  const frames = await editor.filmBadges(async () => {
    const clause = ", notwithstanding its idiosyncratic propensity for indiscriminate belligerence";
    await editor.page.keyboard.type(clause, { delay: 40 });
    await seeLabels(/^A. → [BC]., C., C., A.$/);
  });
  assert.deepEqual(new Set(frames.map((badges) => badges.map(({ follows }) => follows).join(""))), new Set(["...."]));
  await eventually(async () => assert.ok((await editor.badges()).every(({ isCutOff }) => !isCutOff)));
  await picture("typing");

  await editor.replaceText("I like my little cat.");
  await seeStatus(/A. .* target B2 · −\d\.\d easier/);
  await editor.run("File: Revert File");
  await seeLabels(/^A., C., C., A.$/);
});

step("applies a quick fix", async () => {
  await editor.goTo(9, 20);
  await editor.run("Quick Fix...");
  const split = editor.page.locator(".action-widget .monaco-list-row", { hasText: "Split" }).first();
  // The menu ignores clicks until the mouse has moved over it.
  await split.hover({ force: true });
  await split.click();
  await seeText(/\. The inspectorate/);
  await eventually(async () => assert.equal((await editor.badges()).length, 5));
  await editor.run("File: Revert File");
});

step("changes the target from the status bar", async () => {
  await editor.status.click();
  await editor.pick("almost anything");
  await seeStatus("target C2");
  await eventually(async () => assert.ok((await editor.badges()).every(({ isFilled }) => !isFilled)));
  await editor.page.locator(".squiggly-info").first().waitFor({ state: "detached" });
  await seePassageInRuler(false);
  await editor.status.click();
  await editor.pick("plain language");
  await seeStatus("target B1");
  await seePassageInRuler(true);
  await editor.run("Notifications: Clear All Notifications");
});

step("shows levels only where the user wants them", async () => {
  for (const [hints, expected] of [["above-target", /^C., C.$/], ["none", /^$/], ["all", /^A., C., C., A.$/]] as const) {
    configure({ "isoline.hints": hints });
    await seeLabels(expected);
  }
});

step("grades the selection, and goes to a hard sentence", async () => {
  await editor.goTo(3);
  await editor.page.keyboard.press("Shift+End");
  await editor.run("Isoline: Show Level of Selection");
  await editor.notification(/This sentence is A[12].*within your target of B1/);
  await editor.run("Isoline: Go to Next Hard Sentence");
  await eventually(async () => assert.match(await editor.cursor(), /^Ln [59], Col 1$/));
  await editor.run("Notifications: Clear All Notifications");
});
