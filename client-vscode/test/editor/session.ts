/** A window of the editor on a folder of its own, for tests that each carry on from the one before. */
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium, type Browser } from "playwright-core";
import { CodeServer, onPath } from "./codeServer";
import { MockServices } from "./mockServices";
import { eventually, Workbench } from "./workbench";

const SCREENSHOTS = ".editor-test";

export const EASY = "I like my little dog.";
export const HARD =
  "Notwithstanding the aforementioned stipulations, the epistemological ramifications of institutional " +
  "heterogeneity necessitate a comprehensive reappraisal in order to facilitate reconciliation.";
export const SPLITTABLE =
  "The municipality has promulgated stringent regulations concerning residential refurbishment; " +
  "the inspectorate will subsequently scrutinise approximately forty dilapidated establishments.";

export const home = mkdtempSync(join(tmpdir(), "isoline-"));
export const folder = join(home, "writing");
export const codeServer = new CodeServer(home);
export const services = new MockServices();
export let editor: Workbench;
let browser: Browser | undefined;
let isBroken = false;

export function write(name: string, text: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

export const configure = (settings: object) => write(".vscode/settings.json", JSON.stringify(settings));

before(async () => {
  rmSync(SCREENSHOTS, { recursive: true, force: true });
  write("draft.md", ["# Pets", EASY, HARD, "## Houses", SPLITTABLE, "We go home and we eat."].join("\n\n"));
  codeServer.installExtension();
  const executablePath = onPath("chromium", "chromium-browser", "google-chrome");
  // Emulating a graphics card takes more processor time than all the rest.
  const args = ["--disable-gpu", "--disable-software-rasterizer"];
  await services.start();
  const address = codeServer.start({ HF_ENDPOINT: services.url });
  browser = await chromium.launch({ executablePath, args });
  editor = new Workbench(await browser.newPage({ viewport: { width: 1280, height: 860 } }));
  await editor.page.goto(`${await address}/?folder=${encodeURIComponent(folder)}`);
  await editor.page.getByRole("treeitem", { name: "draft.md" }).dblclick();
});

after(async () => {
  await browser?.close();
  codeServer.stop();
  services.stop();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

/** After a failure the rest would only wait in vain, so they are skipped. */
export function step(name: string, act: () => Promise<void>): void {
  test(name, async (context) => {
    if (isBroken) {
      context.skip("an earlier step failed");
      return;
    }
    await act().catch(async (error: unknown) => {
      isBroken = true;
      await picture("failure");
      cpSync(join(codeServer.userData, "logs"), `${SCREENSHOTS}/logs`, { recursive: true });
      throw error;
    });
  });
}

export const picture = (name: string) => editor.page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
export const labels = async () => (await editor.badges()).map(({ label }) => label).join(", ");
export const seeLabels = (pattern: RegExp) => eventually(async () => assert.match(await labels(), pattern));
export const seeText = (pattern: RegExp) => eventually(async () => assert.match(await editor.text(), pattern));
export const seeCursor = (place: string) => eventually(async () => assert.equal(await editor.cursor(), place));
export const seeStatus = (text: string | RegExp) => editor.status.filter({ hasText: text }).waitFor();
