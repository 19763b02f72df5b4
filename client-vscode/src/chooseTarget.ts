import * as vscode from "vscode";
import { LEVELS, READERS, type Level } from "./shared/levels";
import type { Summary } from "./shared/protocol";

const OUTRANKED_BY: Partial<Record<Summary["targetSource"], string>> = {
  project: "the project's isoline.toml or pyproject.toml",
  reader: "its reader's profile",
  document: "its own front matter",
};

export async function chooseTarget(summary: Summary | undefined): Promise<void> {
  const settings = vscode.workspace.getConfiguration("isoline");
  const chosen = await pickLevel(summary?.target ?? settings.get<Level>("target"));
  if (!chosen) return;
  // A workspace's value would hide a new one in the user's settings.
  const isGlobal = settings.inspect("target")?.workspaceValue === undefined;
  await settings.update("target", chosen, isGlobal);
  if (summary) void offerToSave(summary, chosen);
}

/** `lsp check` and the rest of the team see only the project's target. */
async function offerToSave({ uri, target, targetSource }: Summary, chosen: Level): Promise<void> {
  const source = OUTRANKED_BY[targetSource];
  if (source && target === chosen) return;
  const hasProject = uri.startsWith("file:") || vscode.workspace.workspaceFolders !== undefined;
  const buttons = hasProject && targetSource !== "document" ? ["Save for Project"] : [];
  if (!source && !hasProject) return;
  const lead = `Your target is now ${chosen}`;
  const answer = source
    ? vscode.window.showWarningMessage(`${lead}, but this document gets ${target} from ${source}.`, ...buttons)
    : vscode.window.showInformationMessage(`${lead}. Save it for the project, so that lsp check uses it too?`, ...buttons);
  if (await answer) await vscode.commands.executeCommand("isoline.saveTarget", uri, chosen);
}

function pickLevel(current: Level | undefined): Promise<Level | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { label: Level }>();
  picker.title = "Who will read this?";
  picker.placeholder = "Sentences above this level are marked";
  picker.matchOnDescription = true;
  picker.items = LEVELS.map((level) => ({
    label: level,
    description: READERS[level].name + (level === current ? " (current target)" : ""),
    detail: `Can read ${READERS[level].canRead}`,
  }));
  picker.activeItems = picker.items.filter((item) => item.label === current);
  return new Promise<Level | undefined>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.label));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => {
    picker.dispose();
  });
}
