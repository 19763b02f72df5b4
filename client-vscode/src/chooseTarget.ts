import * as vscode from "vscode";
import { HSK_LEVELS, LEVELS, READERS, targetOf, type HskLevel, type Level } from "./shared/levels";
import type { Summary } from "./shared/protocol";

type Choice = Level | HskLevel;

const OUTRANKED_BY: Partial<Record<Summary["targetSource"], string>> = {
  project: "the project's isoline.toml or pyproject.toml",
  reader: "its reader's profile",
  document: "its own front matter",
};

export async function chooseTarget(summary: Summary | undefined): Promise<void> {
  const settings = vscode.workspace.getConfiguration("isoline");
  const offersHsk = Boolean(summary?.hsk ?? summary?.hskTarget);
  const chosen = await pickLevel(summary ? targetOf(summary) : settings.get<string>("target"), offersHsk);
  if (!chosen) return;
  // A workspace's value would hide a new one in the user's settings.
  const isGlobal = settings.inspect("target")?.workspaceValue === undefined;
  await settings.update("target", chosen.replace(" ", "").replace("–", "-"), isGlobal);
  if (summary) void offerToSave(summary, chosen);
}

/** `lsp check` and the rest of the team see only the project's target. */
async function offerToSave(summary: Summary, chosen: Choice): Promise<void> {
  const { uri, targetSource } = summary;
  const target = targetOf(summary);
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

function pickLevel(current: string | undefined, offersHsk: boolean): Promise<Choice | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { label: Choice }>();
  picker.title = "Who will read this?";
  picker.placeholder = "Sentences above this level are marked";
  picker.matchOnDescription = true;
  const mark = (level: Choice) => (level === current ? " (current target)" : "");
  picker.items = [
    ...(offersHsk ? HSK_LEVELS : []).map((level) => ({ label: level, description: `Chinese${mark(level)}` })),
    ...LEVELS.map((level) => ({
      label: level,
      description: READERS[level].name + mark(level),
      detail: `Can read ${READERS[level].canRead}`,
    })),
  ];
  picker.activeItems = picker.items.filter((item) => item.label === current);
  return new Promise<Choice | undefined>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.label));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => {
    picker.dispose();
  });
}
