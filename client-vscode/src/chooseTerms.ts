import * as vscode from "vscode";
import type { Term } from "./shared/protocol";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** In a list's row, `$(name)` is drawn as an icon. */
const asText = (text: string) => text.replaceAll("$(", "$\u2060(");

/** Stands in for the server's `addTerms`, which can ask only for all of them or none. */
export async function chooseTerms(...uri: unknown[]): Promise<void> {
  const found = await vscode.commands.executeCommand<{ uri: string; terms: Term[] } | null>("isoline.findTerms", ...uri);
  if (!found?.terms.length) return;
  const items = found.terms.map(({ term, uses, documents, example }) => ({
    term,
    label: asText(term),
    description: `${counted(uses, "use")} in ${counted(documents, "file")}`,
    detail: asText(example),
    picked: true,
  }));
  const chosen = await vscode.window.showQuickPick(items, {
    title: "Which of the project's terms do your readers know?",
    placeHolder: "They will stop counting as hard words",
    canPickMany: true,
    ignoreFocusOut: true,
  });
  if (chosen?.length) await vscode.commands.executeCommand("isoline.addKnownWord", found.uri, ...chosen.map(({ term }) => term));
}
