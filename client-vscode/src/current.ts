/** The document that the status bar, the views and the commands are about. */
import * as vscode from "vscode";
import { PROSE } from "./server/client";
import type { Server } from "./server/server";
import type { Summary } from "./shared/protocol";

export class Current implements vscode.Disposable {
  editor: vscode.TextEditor | undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  /** Another document is current, or it has new results, or the server's state changed. */
  readonly onDidChange = this.changed.event;
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      vscode.window.onDidChangeActiveTextEditor(() => this.update()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.update()),
      // A change of language closes the document and opens it again.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document === vscode.window.activeTextEditor?.document) this.update();
      }),
      server.onDidChange((uri) => {
        if (uri === undefined || uri === this.editor?.document.uri.toString()) this.update();
      }),
    );
    this.update();
  }

  get summary(): Summary | undefined {
    return this.editor && this.server.summaryOf(this.editor.document);
  }

  /** Why it has no results, if that will not pass by itself. */
  get failure(): string | undefined {
    return this.server.failureOf(this.editor?.document);
  }

  async reveal(position: vscode.Position): Promise<void> {
    if (!this.editor) return;
    const selection = new vscode.Range(position, position);
    const editor = await vscode.window.showTextDocument(this.editor.document, {
      viewColumn: this.editor.viewColumn,
      selection,
    });
    editor.revealRange(selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** A document stays current while it is on screen beside, say, its preview or the log. */
  private update(): void {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const candidates = [activeTextEditor, visibleTextEditors.find((editor) => editor === this.editor), ...visibleTextEditors];
    this.editor = candidates.find((editor) => editor && this.isProse(editor.document));
    void vscode.commands.executeCommand("setContext", "isoline.hasDocument", this.summary?.skipped === null);
    // It stays as it is until a document says otherwise, so that the views do not swap in between.
    if (this.summary) void vscode.commands.executeCommand("setContext", "isoline.isLearner", Boolean(this.summary.writer));
    this.changed.fire();
  }

  /** The editor calls a data file plain text if it has no extension for the format. */
  private isProse(document: vscode.TextDocument): boolean {
    return vscode.languages.match(PROSE, document) > 0 && this.server.summaryOf(document)?.skipped !== "not prose";
  }
}
