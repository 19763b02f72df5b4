/** Looks for rewrites of a list of sentences, one step ahead of the user, who may go on typing. */
import * as vscode from "vscode";
import { fromProtocol, toProtocol } from "../ranges";
import type { Server } from "../server/server";
import { easiestFirst, MAX_CHOICES, nextSearch, type Choice, type Findings, type HardSentence } from "../shared/rewriter";
import { follow, type Span } from "../shared/spans";
import type { Permit } from "./preparing";

export interface Search {
  sentence: HardSentence;
  /** Where it is now. */
  span: Span | undefined;
  choices: Choice[];
  /** How many choices the last finished request looked for. */
  nAsked: number;
  doing?: string;
  problem?: string;
}

const MAX_REASONS = 3;
const CHANGED = "This sentence has changed.";

export class Searches implements vscode.Disposable {
  readonly all: Search[];
  private place = 0;
  private running: { search: Search; nChoices: number; stop: vscode.CancellationTokenSource } | undefined;
  private readonly following: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly permit: Permit,
    private readonly document: vscode.TextDocument,
    sentences: HardSentence[],
    private readonly onChange: () => void,
  ) {
    this.all = sentences.map((sentence) => {
      const { start, end } = fromProtocol(sentence.range);
      return { sentence, span: { start: document.offsetAt(start), end: document.offsetAt(end) }, choices: [], nAsked: 0 };
    });
    this.following = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document !== document) return;
      for (const search of this.all) for (const change of event.contentChanges) search.span &&= follow(search.span, change);
      this.focusOn(this.place);
    });
  }

  /** Nothing if the sentence is no longer as it was. */
  rangeOf({ span, sentence }: Search): vscode.Range | undefined {
    const range = span && new vscode.Range(this.document.positionAt(span.start), this.document.positionAt(span.end));
    return range && this.document.getText(range) === sentence.source ? range : undefined;
  }

  problemOf(search: Search): string | undefined {
    return this.rangeOf(search) ? search.problem : CHANGED;
  }

  /** Drops any work that is no longer the most urgent. */
  focusOn(place: number): void {
    this.place = place;
    const isWanted = (search: Search, at: number) => (at === place || at === place + 1) && this.rangeOf(search);
    const next = nextSearch(this.all.map((search, at) => (isWanted(search, at) ? search.nAsked : undefined)), place);
    const search = next && this.all[next[0]];
    if (search !== this.running?.search || next?.[1] !== this.running?.nChoices) {
      this.running?.stop.cancel();
      this.running = undefined;
      if (search) void this.run(search, next[1]);
    }
    this.onChange();
  }

  dispose(): void {
    this.following.dispose();
    this.running?.stop.cancel();
  }

  private async run(search: Search, nChoices: number): Promise<void> {
    const range = this.rangeOf(search);
    if (!range) return;
    const stop = new vscode.CancellationTokenSource();
    this.running = { search, nChoices, stop };
    const textDocument = { uri: this.document.uri.toString() };
    const params = { ...this.permit, textDocument, range: toProtocol(range), choices: nChoices };
    try {
      const found = await this.server.request<Findings>("rewriteSentence", params, stop.token, (news: Findings) => {
        take(search, news);
        this.onChange();
      });
      take(search, found);
      // With no choice at all, every try has been used.
      search.nAsked = search.choices.length ? nChoices : MAX_CHOICES;
      const why = found.reasons?.slice(0, MAX_REASONS).join("; ") ?? "";
      if (!search.choices.length) search.problem ??= `No rewrite passed the checks: ${why}.`;
    } catch (error) {
      if (stop.token.isCancellationRequested) return;
      search.nAsked = MAX_CHOICES;
      search.problem = `The rewriter stopped: ${(error as Error).message}`;
    }
    if (!stop.token.isCancellationRequested) this.focusOn(this.place);
  }
}

/** A choice that is on show keeps its place under the pointer, unless one at a lower level comes. */
function take(search: Search, { source, choices, message }: Findings): void {
  search.doing = message;
  if (source !== search.sentence.source) {
    search.problem = CHANGED;
    return;
  }
  const fresh = choices.filter((choice) => !search.choices.some((known) => known.source === choice.source));
  const all = [...search.choices, ...fresh];
  const surplus = all.filter((choice) => !choices.some((best) => best.source === choice.source));
  const dropped = surplus.slice(0, Math.max(all.length - MAX_CHOICES, 0));
  search.choices = all.filter((choice) => !dropped.includes(choice)).sort(easiestFirst);
}
