/** Shows one sentence's rewrites at a time beside the document, and applies the one that is clicked. */
import * as vscode from "vscode";
import type { Server } from "../server/server";
import { plural, type Level } from "../shared/levels";
import type { FromAnyView, ToAnyView } from "../shared/messages";
import { MAX_CHOICES, type FromReview, type HardSentence, type Review } from "../shared/rewriter";
import { loadPage } from "../views/page";
import type { Permit } from "./preparing";
import { Searches } from "./searches";

export class ReviewPanel implements vscode.Disposable {
  private readonly panel: vscode.WebviewPanel;
  private readonly searches: Searches;
  private readonly document: vscode.TextDocument;
  private readonly column: vscode.ViewColumn | undefined;
  private readonly mark = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.wordHighlightStrongBackground"),
    borderColor: new vscode.ThemeColor("contrastActiveBorder"),
  });
  private place = 0;
  private nUsed = 0;
  private isOpen = true;
  private clicks = Promise.resolve();

  constructor(
    extensionUri: vscode.Uri,
    server: Server,
    private readonly permit: Permit,
    editor: vscode.TextEditor,
    private readonly target: Level,
    sentences: HardSentence[],
  ) {
    this.document = editor.document;
    this.column = editor.viewColumn;
    this.searches = new Searches(server, permit, this.document, sentences, () => this.draw());
    this.panel = vscode.window.createWebviewPanel("isoline.rewrite", `Rewrite for ${target}`, vscode.ViewColumn.Beside);
    loadPage(this.panel.webview, extensionUri, "rewrite");
    this.panel.webview.onDidReceiveMessage((message: FromReview | FromAnyView) => {
      const act = () => this.receive(message);
      this.clicks = this.clicks.then(act, act);
    });
    const closing = vscode.workspace.onDidCloseTextDocument((closed) => {
      if (closed === this.document) this.dispose();
    });
    this.panel.onDidDispose(() => {
      this.isOpen = false;
      vscode.Disposable.from(closing, this.searches, this.mark).dispose();
    });
    this.goTo(0);
  }

  dispose(): void {
    this.panel.dispose();
  }

  private get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find(({ document }) => document === this.document);
  }

  private async receive(message: FromReview | FromAnyView): Promise<void> {
    if (message.type === "ready") {
      this.draw();
      return;
    }
    if (message.type === "stop" || message.type === "pressNoticeButton") return this.close();
    if (message.place !== this.place) return;
    if (message.type === "use" && !(await this.use(message.source))) return;
    if (this.searches.all.length === 1) return this.close();
    this.goTo(this.place + 1);
  }

  private async use(source: string): Promise<boolean> {
    const search = this.searches.all[this.place];
    const range = search && this.searches.rangeOf(search);
    if (!range || !search.choices.some((choice) => choice.source === source)) return false;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(this.document.uri, range, source);
    const isApplied = await vscode.workspace.applyEdit(edit);
    if (isApplied) this.nUsed += 1;
    return isApplied;
  }

  /** The document gets the keyboard back, so that Undo acts on it. */
  private async close(): Promise<void> {
    this.dispose();
    await vscode.window.showTextDocument(this.document, this.column);
  }

  private goTo(place: number): void {
    this.place = place;
    this.searches.focusOn(place);
    const search = this.searches.all[place];
    const range = search && this.searches.rangeOf(search);
    if (range) this.editor?.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private draw(): void {
    if (!this.isOpen) return;
    const { place, target, searches } = this;
    const search = searches.all[place];
    const range = search && searches.rangeOf(search);
    this.editor?.setDecorations(this.mark, range ? [range] : []);
    if (!search) {
      const text = `You rewrote ${this.nUsed} of ${plural(searches.all.length, "hard sentence")}.`;
      this.post({ type: "notice", notice: { text, button: "Close" } });
      return;
    }
    const choices = range ? search.choices : [];
    const doing = choices.length ? "Looking for other ways" : (search.doing ?? "Starting");
    this.post({
      type: "review",
      place,
      nSentences: searches.all.length,
      target,
      sentence: search.sentence,
      choices,
      doing: range && search.nAsked < MAX_CHOICES ? doing : undefined,
      problem: searches.problemOf(search),
      privacy: this.permit.notice ?? "Your text stays on this computer.",
    });
  }

  private post(message: Review | ToAnyView): void {
    void this.panel.webview.postMessage(message);
  }
}
