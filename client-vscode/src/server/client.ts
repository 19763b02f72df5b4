/** The language client, configured for Isoline. */
import { homedir } from "node:os";
import type * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  type InitializeParams,
} from "vscode-languageclient/node";
import { reserveRoom } from "../badges";
import { chooseTerms } from "../chooseTerms";
import type { Lenses } from "./lenses";
import type { Launch } from "./locate";

const LANGUAGES = ["markdown", "plaintext", "mdx", "restructuredtext", "latex", "asciidoc", "html", "quarto"];
/** Other schemes are output channels, commit messages and old revisions. */
export const PROSE = LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));

export class Client extends LanguageClient {
  constructor({ command, args }: Launch, memories: object, lenses: Lenses, log: vscode.LogOutputChannel, onCrash: () => void) {
    super(
      "isoline",
      "Isoline",
      { command, args, options: { cwd: homedir() } },
      {
        documentSelector: PROSE,
        initializationOptions: { memories },
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        // The server waits only briefly for settings that it asks for. Pushed ones are never lost.
        // eslint-disable-next-line @typescript-eslint/no-deprecated
        synchronize: { configurationSection: "isoline" },
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            onCrash();
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
        middleware: {
          executeCommand: (command, args: unknown[], next): unknown =>
            command === "isoline.addTerms" ? chooseTerms(...args) : next(command, args),
          provideCodeLenses: lenses.provide,
          provideInlayHints: async (document, range, token, next) =>
            (await next(document, range, token))?.map(reserveRoom),
          // Simplify First lists these. As symbols they would crowd the outline and the breadcrumbs.
          provideDocumentSymbols: () => undefined,
        },
      },
    );
  }

  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { isoline: true, isolineRewriter: true };
  }

  /** The library's pop-ups speak of connections and error codes. They belong in the log. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
