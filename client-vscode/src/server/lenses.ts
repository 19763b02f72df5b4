/** Keeps the code lens true. The editor drops its request for a new one when the text loses the focus. */
import * as vscode from "vscode";
import type { CodeLensMiddleware } from "vscode-languageclient";

const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 16_000;

export class Lenses {
  /** The version that each document's lens describes. */
  private readonly versions = new WeakMap<vscode.TextDocument, number>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly hasResults: (document: vscode.TextDocument) => boolean,
    private readonly askAgain: (document: vscode.TextDocument) => void,
  ) {}

  /** The editor slows down for a provider that is slow, so this does not wait for the model to load. */
  readonly provide: CodeLensMiddleware["provideCodeLenses"] = async (document, token, next) => {
    this.versions.delete(document);
    if (!this.hasResults(document)) return [];
    const { version } = document;
    const lenses = await next(document, token);
    if (!token.isCancellationRequested) this.versions.set(document, version);
    return lenses;
  };

  /** Each request restarts the editor's own delay, so the waits grow. */
  renew(wait = FIRST_WAIT_MS): void {
    clearTimeout(this.timer);
    const stale = vscode.window.visibleTextEditors
      .map(({ document }) => document)
      .filter((document) => this.hasResults(document) && this.versions.get(document) !== document.version);
    stale.forEach(this.askAgain);
    if (stale.length && wait <= LONGEST_WAIT_MS) this.timer = setTimeout(() => this.renew(2 * wait), wait);
  }
}
