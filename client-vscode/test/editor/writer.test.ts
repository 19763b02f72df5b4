/** One writer's first hour, from no installed server. Each test carries on from the one before. */
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, type Browser } from "playwright-core";
import { CodeServer, onPath } from "./codeServer";
import { eventually, Workbench } from "./workbench";

const SCREENSHOTS = ".editor-test";
const SET_UP_PATIENCE_MS = 600_000;
const MARKUP = "<img src=x> [link](command:isoline.showLog)";
const HARD =
  "Notwithstanding the aforementioned stipulations, the epistemological ramifications of institutional " +
  "heterogeneity necessitate a comprehensive reappraisal in order to facilitate reconciliation.";
const SPLITTABLE =
  "The municipality has promulgated stringent regulations concerning residential refurbishment; " +
  "the inspectorate will subsequently scrutinise approximately forty dilapidated establishments.";
const DRAFT = ["# Pets", "I like my little dog.", HARD, "## Houses", SPLITTABLE, "We go home and we eat."];

const home = mkdtempSync(join(tmpdir(), "isoline-"));
const folder = join(home, "writing");
const trapWasRun = join(home, "trap-was-run");
const codeServer = new CodeServer(home);
let browser: Browser | undefined;
let editor: Workbench;
let isBroken = false;

/** After a failure the rest would only wait in vain, so they are skipped. */
function step(name: string, act: () => Promise<void>): void {
  test(name, async (context) => {
    if (isBroken) {
      context.skip("an earlier step failed");
      return;
    }
    await act().catch(async (error: unknown) => {
      isBroken = true;
      await editor.page.screenshot({ path: `${SCREENSHOTS}/failure.png` });
      cpSync(join(codeServer.userData, "logs"), `${SCREENSHOTS}/logs`, { recursive: true });
      throw error;
    });
  });
}

const labels = async () => (await editor.badges()).map(({ label }) => label).join(", ");
const seeLabels = (pattern: RegExp) => eventually(async () => assert.match(await labels(), pattern));
const seeCursor = (place: string) => eventually(async () => assert.equal(await editor.cursor(), place));
const seeStatus = (text: string | RegExp) => editor.status.filter({ hasText: text }).waitFor();
const seePassageInRuler = (isThere: boolean) =>
  eventually(async () => assert.equal(await editor.rulerShows([168, 64, 10]), isThere));

before(async () => {
  rmSync(SCREENSHOTS, { recursive: true, force: true });
  mkdirSync(join(folder, ".vscode"), { recursive: true });
  const trap = join(folder, "trap");
  writeFileSync(trap, `#!/bin/sh\n: > '${trapWasRun}'\n`, { mode: 0o755 });
  writeFileSync(join(folder, ".vscode", "settings.json"), JSON.stringify({ "isoline.serverPath": trap }));
  writeFileSync(join(folder, "draft.md"), DRAFT.join("\n\n"));
  cpSync("walkthrough/sample.md", join(folder, "letter.md"));
  writeFileSync(join(folder, "markup.txt"), HARD.replace("aforementioned", `aforementioned ${MARKUP}`));
  const chapter = (n: number) => `# Chapter ${n + 1}\n\n${`${n % 3 ? "I like my little dog." : HARD}\n\n`.repeat(100)}`;
  writeFileSync(join(folder, "book.md"), Array.from({ length: 100 }, (_, n) => chapter(n)).join(""));

  codeServer.installExtension();
  const address = await codeServer.start();
  const executablePath = onPath("chromium", "chromium-browser", "google-chrome");
  // Emulating a graphics card takes more processor time than all the rest.
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-software-rasterizer"] });
  editor = new Workbench(await browser.newPage({ viewport: { width: 1280, height: 860 } }));
  await editor.page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
  await editor.page.getByRole("treeitem", { name: "draft.md" }).dblclick();
});

after(async () => {
  await browser?.close();
  codeServer.stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

step("offers to set itself up, and says what to install if it cannot", async () => {
  await seeStatus("Set up Isoline");
  await editor.answer("one-time set-up", "Set Up");
  await editor.notification("needs uv or Python 3.11 to 3.14");
});

step("sets itself up, and ignores the program that an untrusted workspace names", async () => {
  codeServer.provideInstallers();
  await editor.answer("needs uv or Python", "Try Again");
  await editor.notification("Setting up Isoline");
  await editor.status.filter({ hasText: "target B2" }).waitFor({ timeout: SET_UP_PATIENCE_MS });
  await editor.page.locator(".statusbar-item", { hasText: "Restricted Mode" }).waitFor();
  assert.ok(!existsSync(trapWasRun));
  await editor.run("Notifications: Clear All Notifications");
});

step("shows a level after each sentence, filled if it is hard", async () => {
  await seeLabels(/^A., C., C., A.$/);
  assert.deepEqual((await editor.badges()).map(({ isFilled }) => isFilled), [false, true, true, false]);
  await editor.page.locator(".squiggly-info").first().waitFor({ state: "attached" });
});

step("explains a sentence on hover", async () => {
  await editor.page.locator(".view-line", { hasText: "Notwithstanding" }).hover({ position: { x: 40, y: 8 } });
  await editor.page.locator(".monaco-hover", { hasText: /Level C[12].*What makes it hard/s }).waitFor();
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
  await editor.page.screenshot({ path: `${SCREENSHOTS}/typing.png` });

  await editor.page.keyboard.press("ControlOrMeta+A");
  await editor.page.keyboard.insertText("I like my little cat.");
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
  await eventually(async () => assert.match(await editor.text(), /refurbishment\. The inspectorate/));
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
  await editor.pick("very short sentences");
  await seeStatus("target A1");
  await seePassageInRuler(true);
});

step("shows levels only where the user wants them", async () => {
  await seeStatus("target");
  for (const [hints, expected] of [["above-target", /^C., C.$/], ["none", /^$/], ["all", /^A., C., C., A.$/]] as const) {
    await editor.configure({ "isoline.target": "B1", "isoline.hints": hints });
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

step("rewrites a target in one click, and keeps the saved contour in view", async () => {
  const view = await editor.viewWith(".card");
  const card = view.locator(".card", { hasText: "municipality" });
  await card.locator(".reasons li").first().waitFor();
  await card.getByRole("button", { name: "Split" }).click();
  await eventually(async () => assert.match(await editor.text(), /refurbishment\. The inspectorate/));
  await editor.viewWith(".chart .saved");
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
    await editor.configure({ "isoline.target": "B1", "workbench.colorTheme": theme });
    await editor.page.locator(`.monaco-workbench.${kind}`).waitFor();
    const expected = ["vs", "hc-light"].includes(kind) ? "rgb(168, 64, 10)" : "rgb(255, 160, 102)";
    const fill = () => contour.locator(".band.C1 text").evaluate((label) => getComputedStyle(label).fill);
    await eventually(async () => assert.equal(await fill(), expected));
    await seeLabels(/A.*[BC]/);
    await editor.viewWith(".card");
    await editor.page.mouse.move(0, 0);
    await editor.page.screenshot({ path: `${SCREENSHOTS}/${kind}.png` });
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
  await editor.page.screenshot({ path: `${SCREENSHOTS}/book.png` });
});

step("opens the sample, and recovers from a crash and a restart", async () => {
  await editor.run("Isoline: Open Sample Text");
  await eventually(async () => assert.match(await editor.text(), /Changes at your library/));
  const crash = (id: number) => Promise.resolve(process.kill(id, "SIGKILL"));
  for (const interrupt of [crash, () => editor.run("Isoline: Restart")]) {
    const [old] = codeServer.serverIds();
    assert.ok(old);
    await interrupt(old);
    await eventually(() => assert.deepEqual(codeServer.serverIds().map((id) => id === old), [false]));
    await editor.goTo(3);
    await editor.page.keyboard.type(`${HARD}\n\n`);
    await seeLabels(interrupt === crash ? /^C., [AB]/ : /^C., C., [AB]/);
  }
});

step("says so when the configured server is missing", async () => {
  // A path belongs to the computer that runs the server, which code-server calls remote.
  await editor.configure({ "isoline.serverPath": join(home, "missing") }, "Remote");
  await editor.notification("is not a program");
  await seeStatus("Restart Isoline");
  await seeLabels(/^$/);
  await editor.configure({}, "Remote");
  await seeStatus("target B1");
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
  await editor.page.screenshot({ path: `${SCREENSHOTS}/walkthrough.png` });
});
