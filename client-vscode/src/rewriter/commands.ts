/** The ways into the rewriter: a command, the light bulb, and a card in Simplify First. */
import * as vscode from "vscode";
import type { Current } from "../current";
import { toProtocol } from "../ranges";
import { PROSE } from "../server/client";
import type { Server } from "../server/server";
import { prepare } from "./preparing";
import { ReviewPanel } from "./reviewPanel";

export const REWRITE = "isoline.rewrite";

export function registerRewriter(context: vscode.ExtensionContext, server: Server, current: Current): vscode.Disposable {
  let panel: ReviewPanel | undefined;

  async function review(editor: vscode.TextEditor, range: vscode.Range): Promise<void> {
    const { document } = editor;
    const found = await server.ask("hardSentences", document, { range: toProtocol(range) });
    if (!found) return void vscode.window.setStatusBarMessage("The text has changed. Choose again.", 4_000);
    if (!found.sentences.length) {
      return void vscode.window.showInformationMessage(`No sentence here is too hard for ${found.target} readers.`);
    }
    const { version } = document;
    const permit = await prepare(server, context.globalState);
    if (!permit) return;
    // Installing takes minutes, and the writer may have moved on.
    if (document.version !== version || editor !== current.editor) {
      return void vscode.window.showInformationMessage("The rewriter is ready. Choose a sentence to rewrite.");
    }
    panel?.dispose();
    panel = new ReviewPanel(context.extensionUri, server, permit, editor, found.target, found.sentences);
  }

  async function start(rangeIn: (editor: vscode.TextEditor) => vscode.Range): Promise<void> {
    try {
      if (current.editor) await review(current.editor, rangeIn(current.editor));
    } catch (error) {
      // A notification turns Markdown links into real ones, and this one may quote another program.
      const reason = (error as Error).message.replaceAll("](", "] (");
      void vscode.window.showErrorMessage(`Isoline cannot rewrite: ${reason}`);
    }
  }

  async function provideCodeActions(document: vscode.TextDocument, range: vscode.Range): Promise<vscode.CodeAction[]> {
    const answer = await server.ask("sentences", document, { range: toProtocol(range) });
    const target = server.summaryOf(document)?.target;
    if (!target || !answer?.sentences.some(({ hard }) => hard)) return [];
    const action = new vscode.CodeAction(`Rewrite for ${target}…`, vscode.CodeActionKind.QuickFix);
    action.command = { title: action.title, command: REWRITE, arguments: [range] };
    return [action];
  }

  return vscode.Disposable.from(
    // A menu passes the document's address.
    vscode.commands.registerCommand(REWRITE, (at: unknown) => start((editor) => (at instanceof vscode.Range ? at : editor.selection))),
    vscode.commands.registerCommand("isoline.simplifyDocument", () => start(({ document }) => new vscode.Range(0, 0, document.lineCount, 0))),
    vscode.languages.registerCodeActionsProvider(PROSE, { provideCodeActions }),
    { dispose: () => panel?.dispose() },
  );
}
