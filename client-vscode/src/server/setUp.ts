/** What the user sees while the private copy is set up. */
import * as vscode from "vscode";
import type { PrivateCopy } from "./privateCopy";
import { programFolders } from "./programs";
import { failureOf, type SetUpError } from "./setUpError";

export const SET_UP_OFFER =
  "Isoline needs a one-time set-up, which downloads about 100 MB. Your writing never leaves this computer.";

export async function offerSetUp(): Promise<boolean> {
  return (await vscode.window.showInformationMessage(SET_UP_OFFER, "Set Up", "Not Now")) === "Set Up";
}

export async function setUp(copy: PrivateCopy, log: vscode.LogOutputChannel, retry: () => void): Promise<boolean> {
  return await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: "Setting up Isoline", cancellable: true },
    async (progress, token) => {
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      try {
        await copy.setUp(programFolders(), {
          signal: abort.signal,
          onStep: (step) => progress.report({ message: `${step}…` }),
          onLine: (line) => log.info(line),
        });
        return true;
      } catch (error) {
        if (!token.isCancellationRequested) void explain(failureOf(error), log, retry);
        return false;
      }
    },
  );
}

async function explain({ message, downloads }: SetUpError, log: vscode.LogOutputChannel, retry: () => void) {
  log.error(message);
  const offers = Object.keys(downloads);
  // A notification turns Markdown links into real ones, and this one may quote another program.
  const plain = message.replaceAll("](", "] (");
  const choice = await vscode.window.showErrorMessage(plain, ...(offers.length ? offers : ["Show Log"]), "Try Again");
  if (choice === "Try Again") retry();
  if (choice === "Show Log") log.show();
  const address = choice && downloads[choice];
  if (address) await vscode.env.openExternal(vscode.Uri.parse(address));
}
