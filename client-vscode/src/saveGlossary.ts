/** Saves the current document's glossary where the user chooses. */
import { posix } from "node:path";
import * as vscode from "vscode";
import type { Current } from "./current";
import type { Server } from "./server/server";
import { plural, targetOf } from "./shared/levels";
import type { HandoutFormat } from "./shared/textProfile";

const FORMATS: (vscode.QuickPickItem & { format: HandoutFormat; suffix: string })[] = [
  { label: "Page to print", description: "HTML", format: "html", suffix: "html" },
  { label: "Table", description: "CSV, for a spreadsheet", format: "csv", suffix: "csv" },
  { label: "Cards for Anki", description: "Use File > Import in Anki", format: "anki", suffix: "txt" },
];

export async function saveGlossary(server: Server, { editor, summary }: Current): Promise<void> {
  if (!editor || !summary) return;
  const choice = await vscode.window.showQuickPick(FORMATS, { title: `Glossary for ${targetOf(summary)} readers` });
  if (!choice) return;
  const glossary = await server.ask("glossary", editor.document, { format: choice.format });
  if (!glossary) {
    const wantsLog = await vscode.window.showErrorMessage("Isoline could not make the glossary.", "Show Log");
    if (wantsLog) await vscode.commands.executeCommand("isoline.showLog");
    return;
  }
  if (!glossary.entries) {
    void vscode.window.showInformationMessage(`No word or phrase is too hard for ${targetOf(summary)} readers.`);
    return;
  }
  const { uri, isUntitled } = editor.document;
  const name = `${posix.parse(uri.path).name}-glossary.${choice.suffix}`;
  const defaultUri = isUntitled ? undefined : vscode.Uri.joinPath(uri, "..", name);
  const place = await vscode.window.showSaveDialog({ defaultUri, filters: { [choice.label]: [choice.suffix] } });
  if (!place) return;
  await vscode.workspace.fs.writeFile(place, Buffer.from(glossary.content));
  void vscode.window.showInformationMessage(`Saved ${plural(glossary.entries, "item")} in the glossary.`);
}
