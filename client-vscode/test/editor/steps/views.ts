/** The Contour and Simplify First. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { configure, EASY, editor, HARD, picture, seeCursor, seeLabels, SPLITTABLE, step, write } from "../session";
import { eventually } from "../workbench";

const MARKUP = "<img src=x> [link](command:isoline.showLog)";
const chapter = (n: number) => `# Chapter ${n + 1}\n\n${`${n % 3 ? EASY : HARD}\n\n`.repeat(100)}`;
write("letter.md", readFileSync("walkthrough/sample.md", "utf8"));
write("works.md", `${SPLITTABLE}\n\nThe refurbishment, which was authorised by the council in March, will commence on 2 June.`);
write("markup.txt", HARD.replace("aforementioned", `aforementioned ${MARKUP}`));
write("book.md", Array.from({ length: 100 }, (_, n) => chapter(n)).join(""));

step("charts the contour, for the mouse and the keyboard", async () => {
  await editor.page.locator(".activitybar").getByRole("tab", { name: "Isoline" }).click();
  const view = await editor.viewWith(".chart .band");
  const chart = view.getByRole("slider");
  const position = { x: ((await chart.boundingBox())?.width ?? 0) - 4, y: 40 };
  await chart.hover({ position });
  await view.locator(".caption", { hasText: "We go home and we eat." }).waitFor();
  await chart.click({ position });
  await seeCursor("Ln 11, Col 1");

  await editor.page.mouse.move(0, 0);
  for (const key of ["Home", "ArrowRight", "Enter"]) await chart.press(key);
  await seeCursor("Ln 5, Col 1");

  await view.getByLabel("Window").selectOption("1");
  await view.getByLabel("What to chart").selectOption({ label: "Words per sentence" });
  await editor.goTo(3);
  await view.locator(".place", { hasText: /^Sentence 1 of 4 · 5$/ }).waitFor();
  await view.getByLabel("What to chart").selectOption({ label: "Reading level" });
  await view.locator(".heading", { hasText: "Houses" }).waitFor();
});

step("goes to a card's sentence straight after an edit above it", async () => {
  const sentence = (await editor.viewWith(".card")).locator(".card .sentence", { hasText: "municipality" });
  await sentence.waitFor();
  await editor.goTo(3);
  await editor.page.keyboard.insertText("\n\n");
  await sentence.dispatchEvent("click");
  await seeCursor("Ln 11, Col 1");
  await editor.run("File: Revert File");
});

step("applies rewrites that are clicked one straight after the other", async () => {
  await editor.open("works.md");
  const view = await editor.viewWith(".card:has-text('council')");
  const promised = await view.locator(".card .rewrite:nth-of-type(2)").evaluateAll((buttons: HTMLElement[]) => {
    for (const button of buttons) button.click();
    return buttons.map(({ title }) => title);
  });
  assert.equal(promised.length, 2);
  for (const text of promised) await eventually(async () => assert.ok((await editor.text()).includes(text)));
  await editor.run("File: Revert File");
  await editor.open("draft.md");
  await seeLabels(/^(.., ){3}..$/);
});

step("keeps the earlier contour under its own sentences", async () => {
  await editor.goTo(11, 99);
  await editor.page.keyboard.insertText(" We run. We play. We sleep.");
  const view = await editor.viewWith('.chart[aria-valuemax="7"] .saved');
  const points = async (kind: string) => (await view.locator(`.chart .${kind}`).getAttribute("d"))?.match(/[\d.]+,[\d.]+/g);
  assert.deepEqual(await points("saved"), (await points("now"))?.slice(0, 4));
  await view.getByLabel("Window").focus();
  const [score] = /\(\d\.\d\)/.exec(await editor.status.innerText()) ?? ["no score"];
  await editor.page.locator(".codelens-decoration", { hasText: score }).waitFor();
  await picture("contour");
  await editor.run("File: Revert File");
});

step("takes its colours from each kind of theme", async () => {
  const themes = { "vs-dark": "Dark Modern", "hc-black": "Default High Contrast", "hc-light": "Default High Contrast Light", vs: "Light Modern" };
  await editor.open("letter.md");
  await editor.widenSideBar(90);
  const card = ".card:has-text('town hall')";
  await (await editor.viewWith(card)).locator(card).getByRole("button", { name: "Split" }).first().click();
  const contour = await editor.viewWith(".chart .saved");
  await contour.getByLabel("Window").selectOption("1");
  for (const [kind, theme] of Object.entries(themes)) {
    configure({ "workbench.colorTheme": theme });
    await editor.page.locator(`.monaco-workbench.${kind}`).waitFor();
    const expected = ["vs", "hc-light"].includes(kind) ? "rgb(168, 64, 10)" : "rgb(255, 160, 102)";
    const fill = () => contour.locator(".band.C1 text").evaluate((label) => getComputedStyle(label).fill);
    await eventually(async () => assert.equal(await fill(), expected));
    await seeLabels(/A.*[BC]/);
    await editor.viewWith(".card");
    await editor.page.mouse.move(0, 0);
    await picture(kind);
  }
});

step("treats markup in a document as text", async () => {
  await editor.open("markup.txt");
  for (const place of [".caption", ".card"]) {
    const view = await editor.viewWith(place);
    await view.locator(place, { hasText: MARKUP }).waitFor();
    assert.equal(await view.locator("img, a").count(), 0);
  }
});

step("charts 10,000 sentences with few elements, and jumps to the last", async () => {
  await editor.open("book.md");
  const view = await editor.viewWith('.chart[aria-valuemax="10000"]');
  assert.ok((await view.locator(".chart *").count()) < 100);
  await view.getByLabel("Window").selectOption("50");
  for (const key of ["End", "Enter"]) await view.getByRole("slider").press(key);
  await seeCursor("Ln 20199, Col 1");
  await seeLabels(/^(C., )+C.$/);
  await picture("book");
});
