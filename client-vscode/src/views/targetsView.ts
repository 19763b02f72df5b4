/** Feeds the list in webview/targets, and applies its rewrites. */
import * as vscode from "vscode";
import type { Current } from "../current";
import { fromProtocol, toProtocol } from "../ranges";
import { REWRITE } from "../rewriter/commands";
import type { Server } from "../server/server";
import { targetOf } from "../shared/levels";
import type { FromTargets, ToTargets } from "../shared/messages";
import type { Summary, Target } from "../shared/protocol";
import { findAgain } from "../shared/rewrites";
import { follow, type Span } from "../shared/spans";
import { SideView } from "./sideView";

/** Each rewrite is scored by the model, which is too much work for every keystroke. */
const REFRESH_DELAY_MS = 500;

interface Card {
  target: Target;
  /** Where its sentence is now. */
  span: Span | undefined;
}

interface List {
  id: number;
  document: vscode.TextDocument;
  version: number;
  cards: Card[];
}

export class TargetsView extends SideView<ToTargets, FromTargets> {
  /** The newest first. A click on the one before it may still be on its way. */
  private lists: List[] = [];
  private clicks = Promise.resolve();

  constructor(extensionUri: vscode.Uri, server: Server, current: Current) {
    super("targets", extensionUri, server, current, REFRESH_DELAY_MS);
    this.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        for (const card of this.lists.flatMap((list) => (list.document === document ? list.cards : []))) {
          for (const change of contentChanges) card.span &&= follow(card.span, change);
        }
      }),
    );
  }

  protected async show(document: vscode.TextDocument, summary: Summary): Promise<void> {
    // The ranking needs the whole document. Its completion is announced.
    if (this.lists[0]?.document !== document) this.showNotice({ text: "Reading…" });
    if (!summary.complete) return;
    const targets = (await this.server.ask("targets", document, {}))?.targets;
    if (!targets || document !== this.current.editor?.document) return;
    const cards = targets.map((target) => {
      const { start, end } = fromProtocol(target.range);
      return { target, span: { start: document.offsetAt(start), end: document.offsetAt(end) } };
    });
    const id = (this.lists[0]?.id ?? 0) + 1;
    this.lists = [{ id, document, version: document.version, cards }, ...this.lists.slice(0, 1)];
    const latest = this.current.summary ?? summary;
    const [nHard, level] = [latest.hardSentences, targetOf(latest)];
    if (targets.length) this.post({ type: "targets", listId: id, targets, nHard, level });
    else this.showNotice({ text: `Nothing to simplify: no sentence is too hard for ${level} readers.` });
  }

  /** Clicks take turns, so that each acts on the text that the one before it left. */
  protected receive(message: FromTargets | { type: "ready" }): Promise<void> {
    const act = () => (message.type === "ready" ? undefined : this.act(message));
    this.clicks = this.clicks.then(act, act);
    return this.clicks;
  }

  private async act(message: FromTargets): Promise<void> {
    const list = this.lists.find(({ id }) => id === message.listId);
    const card = list?.cards[message.target];
    if (!card || list.document !== this.current.editor?.document) return;
    const start = card.span && list.document.positionAt(card.span.start);
    const isDone = message.type !== "rewrite" || (await this.rewrite(list, card, message.rewrite));
    if (start) await this.current.reveal(start);
    // Not awaited, since it may install the rewriter first.
    if (start && message.type === "rewriteWhole") void vscode.commands.executeCommand(REWRITE, new vscode.Range(start, start.translate(0, 1)));
    if (!start || !isDone) vscode.window.setStatusBarMessage("That sentence has changed. Choose again.", 4_000);
  }

  private async rewrite({ document, version }: List, { target, span }: Card, index: number): Promise<boolean> {
    let rewrite = target.rewrites[index];
    if (!rewrite || !span) return false;
    if (version !== document.version) {
      const range = toProtocol(new vscode.Range(document.positionAt(span.start), document.positionAt(span.end)));
      const fresh = await this.server.ask("rewrites", document, { range });
      rewrite = findAgain(rewrite, target.rewrites, fresh?.rewrites ?? []);
      if (!rewrite) return false;
    }
    const change = new vscode.WorkspaceEdit();
    change.replace(document.uri, fromProtocol(rewrite.edit.range), rewrite.edit.newText);
    return vscode.workspace.applyEdit(change);
  }
}
