/** What a user can see and do in the editor's window. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Locator, Page } from "playwright-core";
import { SETTINGS } from "./codeServer";

export const PATIENCE_MS = Number(process.env.ISOLINE_TEST_PATIENCE ?? 180) * 1_000;
const ONE_TRY_MS = PATIENCE_MS / 6;

/** Repeats the assertions until they hold. */
export async function eventually<T>(check: () => Promise<T> | T, patience = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(150);
    }
  }
}

export interface Badge {
  label: string;
  isFilled: boolean;
  /** The character that it stands after. */
  follows: string;
  isCutOff: boolean;
}

/** The levels on screen, in reading order. Runs in the page, in one go, so that no redraw comes between. */
function readBadges(): Badge[] {
  const lines = [...document.querySelectorAll<HTMLElement>(".editor-instance .view-line")];
  const badges = [];
  let text = "";
  for (const line of lines.sort((a, b) => a.offsetTop - b.offsetTop)) {
    for (const span of line.querySelectorAll("span span")) {
      text += span.textContent.replaceAll("\u2060", "");
      const { content, backgroundColor } = getComputedStyle(span, "::after");
      if (!/[ABC][12]/.test(content)) continue;
      badges.push({
        label: content.slice(1, -1),
        isFilled: backgroundColor !== "rgba(0, 0, 0, 0)",
        follows: text.slice(-1),
        isCutOff: span.getBoundingClientRect().right > window.innerWidth,
      });
    }
  }
  return badges;
}

export class Workbench {
  readonly status: Locator;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE_MS);
    this.status = page.locator('[id="isoline.isoline.level"]');
  }

  async run(command: string): Promise<void> {
    await this.useQuickInput(`>${command}`, command);
  }

  async pick(text: string): Promise<void> {
    await this.row(text).click();
  }

  /** The folder tells files of one name apart. */
  async open(file: string, folder = ""): Promise<void> {
    await this.useQuickInput(folder ? `${folder}/${file}` : file, file + folder);
    await this.page.locator(".tab.active", { hasText: file }).waitFor();
  }

  /** Goes through the editor, because code-server does not notice when the file is changed behind it. */
  async configureRemote(settings: object): Promise<void> {
    await this.run("Preferences: Open Remote Settings (JSON)");
    const tab = this.page.locator(".tab.active", { hasText: "settings.json" });
    await this.page.locator(".editor-instance .view-line", { hasText: "startupEditor" }).first().waitFor();
    await this.page.locator(".editor-instance").click();
    await this.replaceText(JSON.stringify({ ...SETTINGS, ...settings }));
    await tab.and(this.page.locator(".dirty")).waitFor();
    await this.page.keyboard.press("ControlOrMeta+S");
    await tab.and(this.page.locator(":not(.dirty)")).click({ button: "middle" });
    await tab.waitFor({ state: "detached" });
  }

  async goTo(line: number, column = 1): Promise<void> {
    await this.useQuickInput(`:${line}:${column}`, `line ${line}`);
  }

  async replaceText(text: string): Promise<void> {
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(text);
  }

  async widenSideBar(by: number): Promise<void> {
    const { x, y, width } = (await this.page.locator(".part.sidebar").boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const { mouse } = this.page;
    await mouse.move(x + width, y + 10);
    await mouse.down();
    await mouse.move(x + width + by, y + 10);
    await mouse.up();
  }

  /** Looks in the notification centre, because a pop-up can vanish before a slow computer gets to it. */
  async notification(text: string | RegExp): Promise<Locator> {
    const centre = this.page.locator(".notifications-center.visible");
    const item = centre.locator(".notification-list-item", { hasText: text }).first();
    await eventually(async () => {
      if (!(await centre.isVisible())) await this.page.locator('[id="status.notifications"]').click();
      if (!(await item.isVisible())) throw new Error(`No notification says ${String(text)}`);
    });
    return item;
  }

  async answer(question: string, button: string): Promise<void> {
    const item = await this.notification(question);
    await item.getByRole("button", { name: button }).click();
  }

  async cursor(): Promise<string> {
    return (await this.page.locator('[id="status.editor.selection"]').innerText()).trim();
  }

  /** The text on screen, without its line breaks. */
  async text(): Promise<string> {
    const lines = await this.page.evaluate(() =>
      [...document.querySelectorAll<HTMLElement>(".editor-instance .view-line")]
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent),
    );
    return lines.join(" ").replaceAll("\u2060", "").replace(/\s+/g, " ");
  }

  badges(): Promise<Badge[]> {
    return this.page.evaluate(readBadges);
  }

  /** The notes on meaning that stand beside the levels. */
  notes(): Promise<string[]> {
    return this.page.evaluate(() =>
      [...document.querySelectorAll(".editor-instance .view-line span span")]
        .map((span) => getComputedStyle(span, "::after"))
        .filter(({ content, fontStyle }) => content !== "none" && fontStyle === "italic")
        .map(({ content }) => content.slice(1, -1)),
    );
  }

  /** The levels in every frame that was drawn meanwhile. */
  async filmBadges(act: () => Promise<void>): Promise<Badge[][]> {
    const read = await this.page.evaluateHandle<[typeof readBadges]>(`[${readBadges.toString()}]`);
    const film = await this.page.evaluateHandle(([look]) => {
      const frames: Badge[][] = [];
      const state = { frames, isRunning: true };
      // A resize observer runs last before a frame is painted, after the editor has drawn its lines.
      const probe = document.body.appendChild(document.createElement("div"));
      new ResizeObserver(() => frames.push(look())).observe(probe);
      const resize = () => {
        probe.style.width = `${frames.length % 2}px`;
        if (state.isRunning) requestAnimationFrame(resize);
      };
      resize();
      return state;
    }, read);
    await act();
    return film.evaluate((state) => {
      state.isRunning = false;
      return state.frames;
    });
  }

  /** Whether the overview ruler has a mark of this colour. */
  rulerShows(colour: [red: number, green: number, blue: number]): Promise<boolean> {
    return this.page.locator(".editor-instance .decorationsOverviewRuler").evaluate((ruler: HTMLCanvasElement, rgb) => {
      const pixels = ruler.getContext("2d")?.getImageData(0, 0, ruler.width, ruler.height).data;
      return pixels?.some((_, at) => at % 4 === 0 && rgb.every((value, i) => pixels[at + i] === value)) ?? false;
    }, colour);
  }

  /** The page of the side-bar view that shows this element. */
  viewWith(selector: string): Promise<Frame> {
    return eventually(async () => {
      for (const frame of this.page.frames().slice(1)) {
        if (await frame.locator(selector).first().isVisible()) return frame;
      }
      throw new Error(`No view shows ${selector}`);
    });
  }

  /** Tries again, because a view that loads late takes the focus and so closes the box. */
  private async useQuickInput(typed: string, choice: string): Promise<void> {
    const box = this.page.locator(".quick-input-box input");
    await eventually(async () => {
      if (!(await box.isVisible())) await this.page.keyboard.press("F1");
      await box.fill(typed, { timeout: ONE_TRY_MS });
      await this.row(choice).click({ timeout: ONE_TRY_MS });
    });
  }

  private row(text: string): Locator {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
  }
}
