/** Feeds the chart in webview/contour, and acts on its clicks. */
import * as vscode from "vscode";
import type { Current } from "../current";
import { toProtocol } from "../ranges";
import type { Server } from "../server/server";
import { Job } from "../shared/job";
import type { FromContour, ToContour } from "../shared/messages";
import type { Requests, Start, Summary } from "../shared/protocol";
import { sentenceAt } from "../shared/starts";
import { SideView } from "./sideView";

const REFRESH_DELAY_MS = 150;

export class ContourView extends SideView<ToContour, FromContour> {
  private choice: Requests["contour"]["params"] = {};
  /** A window chosen in the menu holds until the settings or the project give another. */
  private settingsWindow: number | undefined;
  private shown: { document: vscode.TextDocument; starts: Start[] } | undefined;
  /** The languages whose features the menu lists. */
  private listedFor: string | undefined;
  private pointedAt = 0;
  private readonly description = new Job(() => this.describe(this.pointedAt));

  constructor(extensionUri: vscode.Uri, server: Server, current: Current) {
    super("contour", extensionUri, server, current, REFRESH_DELAY_MS);
    this.subscriptions.push(
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === current.editor) this.showCursor();
      }),
    );
  }

  protected async show(document: vscode.TextDocument, summary: Summary): Promise<void> {
    if (summary.window !== this.settingsWindow) this.choice.window = undefined;
    this.settingsWindow = summary.window;
    const contour = await this.server.ask("contour", document, this.choice);
    if (!contour || document !== this.current.editor?.document) return;
    const { starts, ...chart } = contour;
    this.shown = { document, starts };
    this.post({ type: "chart", chart: { ...chart, nSentences: starts.length } });
    this.showCursor();
    const languages = String(this.server.summaryOf(document)?.languages);
    if (languages === this.listedFor) return;
    const features = await this.server.features(document);
    if (features) this.post({ type: "features", features });
    this.listedFor = features && languages;
  }

  protected async receive(message: FromContour | { type: "ready" }): Promise<void> {
    switch (message.type) {
      case "ready":
        this.listedFor = undefined;
        break;
      case "describe":
        this.pointedAt = message.index;
        this.description.request();
        break;
      case "reveal": {
        const start = this.startOf(message.index);
        if (start) await this.current.reveal(start);
        break;
      }
      case "window":
        this.choice.window = message.window;
        this.refresh.request();
        break;
      case "feature":
        this.choice.feature = message.feature || undefined;
        this.refresh.request();
    }
  }

  private startOf(index: number): vscode.Position | undefined {
    const start = this.shown?.document === this.current.editor?.document && this.shown?.starts[index];
    return start ? new vscode.Position(...start) : undefined;
  }

  private showCursor(): void {
    const { editor } = this.current;
    if (!editor || this.shown?.document !== editor.document) return;
    const { line, character } = editor.selection.active;
    this.post({ type: "cursor", index: sentenceAt(this.shown.starts, line, character) });
  }

  /** Sentences are fetched one at a time, so that a book's text is not sent at each keystroke. */
  private async describe(index: number): Promise<void> {
    const start = this.startOf(index);
    if (!start || !this.shown) return;
    const range = toProtocol(new vscode.Range(start, start));
    const sentence = (await this.server.ask("sentences", this.shown.document, { range }))?.sentences.at(-1);
    if (sentence) this.post({ type: "sentence", index, sentence });
  }
}
