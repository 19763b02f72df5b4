import * as vscode from "vscode";
import type { Comparison, Summary } from "./shared/protocol";

const CHOICES: [choice: Comparison, label: string, detail: string, serverCommand: string][] = [
  ["opened", "The text as opened", "Saving does not reset the change", "isoline.compareWithOpened"],
  ["saved", "The last save", "With Auto Save, each change soon vanishes", "isoline.compareWithSaved"],
  ["head", "The last commit", "The file in Git's HEAD", "isoline.compareWithHead"],
  ["pinned", "This moment", "Pin the text as it is now", "isoline.pinText"],
];

export async function chooseComparison(summary: Summary | undefined): Promise<void> {
  if (!summary) return;
  const items = CHOICES.map(([choice, label, detail, serverCommand]) => ({
    label,
    detail,
    serverCommand,
    description: choice === summary.compareWith ? "(current choice)" : undefined,
  }));
  const chosen = await vscode.window.showQuickPick(items, { title: "Compare your edits with what?" });
  if (chosen) await vscode.commands.executeCommand(chosen.serverCommand, summary.uri);
}
