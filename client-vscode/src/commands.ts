import { readFile } from "node:fs/promises";
import * as vscode from "vscode";
import { chooseComparison } from "./chooseComparison";
import { chooseTarget } from "./chooseTarget";
import type { Current } from "./current";
import { toProtocol } from "./ranges";
import { saveGlossary } from "./saveGlossary";
import type { Server } from "./server/server";
import { ceilingOf, READERS, targetOf, tenths } from "./shared/levels";

export function registerCommands(
  context: vscode.ExtensionContext,
  server: Server,
  current: Current,
  log: vscode.LogOutputChannel,
): vscode.Disposable {
  const commands = {
    chooseTarget: () => chooseTarget(current.summary),
    chooseComparison: () => chooseComparison(current.summary),
    explainFailure: () => explainFailure(current.failure),
    nextHardSentence: () => nextHardSentence(current),
    gradeSelection: () => gradeSelection(server, current),
    saveGlossary: () => saveGlossary(server, current),
    openSample: () => openSample(context.asAbsolutePath("walkthrough/sample.md")),
    restart: () => server.restart(),
    showLog: () => log.show(),
  };
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, run]) => vscode.commands.registerCommand(`isoline.${name}`, run)),
  );
}

async function explainFailure(detail: string | undefined): Promise<void> {
  const choice = await vscode.window.showErrorMessage("Isoline has stopped.", { modal: true, detail }, "Restart", "Show Log");
  if (choice) await vscode.commands.executeCommand(choice === "Restart" ? "isoline.restart" : "isoline.showLog");
}

async function nextHardSentence({ editor, summary }: Current): Promise<void> {
  if (!editor || !summary) return;
  // The server moves the cursor itself.
  const cursor = toProtocol(editor.selection).start;
  const found = await vscode.commands.executeCommand("isoline.nextTarget", summary.uri, cursor);
  if (!found) void vscode.window.showInformationMessage(`No sentence is too hard for ${targetOf(summary)} readers.`);
}

async function gradeSelection(server: Server, { editor, summary }: Current): Promise<void> {
  if (!editor || !summary) return;
  const answer = await server.ask("sentences", editor.document, { range: toProtocol(editor.selection) });
  if (!answer) return;
  const { level, score, sentences } = answer;
  if (!level || score === null) {
    void vscode.window.showInformationMessage("Select some English prose to see its level.");
    return;
  }
  const subject = sentences.length === 1 ? "This sentence is" : "These sentences are";
  const verdict = score >= ceilingOf(targetOf(summary)) ? "above" : "within";
  void vscode.window.showInformationMessage(
    `${subject} ${level} (${READERS[level].name.toLowerCase()}, score ${tenths(score)}), ` +
      `${verdict} your target of ${targetOf(summary)}.`,
  );
}

/** An untitled copy, so that the user can edit it freely. */
async function openSample(path: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({
    language: "markdown",
    content: await readFile(path, "utf8"),
  });
  await vscode.window.showTextDocument(document);
}
