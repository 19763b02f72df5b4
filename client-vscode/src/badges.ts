/** How a level looks in the text. */
import * as vscode from "vscode";
import type { Level } from "./shared/levels";

const ZERO_WIDTH = "\u2060";

export function createBadgeType(): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    // Text typed at the end of a sentence pushes its badge along, with no wait for the server.
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedOpen,
    after: {
      margin: "0 0 0 0.5ch",
      fontStyle: "normal",
      // The API has no fields for size and shape, but passes on the rest of this declaration.
      textDecoration: "none; font-size: 0.75em; padding: 0 0.45ch; border-radius: 4px; vertical-align: 0.1em",
    },
  });
}

export function createNoteType(): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedOpen,
    after: {
      margin: "0 0 0 0.75ch",
      color: new vscode.ThemeColor("descriptionForeground"),
      fontStyle: "italic",
      fontWeight: "normal",
      textDecoration: "none; font-size: 0.75em; vertical-align: 0.1em",
    },
  });
}

/** Filled above the target and outlined otherwise, so that colour is never the only sign. */
export function badge(label: string, level: Level, isHard: boolean): vscode.DecorationInstanceRenderOptions {
  const colour = new vscode.ThemeColor(`isoline.level${level}`);
  const look = isHard
    ? { color: new vscode.ThemeColor("editor.background"), backgroundColor: colour, fontWeight: "700" }
    : { color: colour, fontWeight: "500" };
  return { after: { ...look, contentText: label, border: "1px solid", borderColor: colour } };
}

/**
 * Inlay hints cannot be coloured one by one, so levels are decorations. But word wrap ignores
 * decorations, which would push words off the edge. It does count a hint's characters, so each
 * hint becomes an invisible one, as many characters long as its badge is wide.
 */
export function reserveRoom({ position, label }: vscode.InlayHint): vscode.InlayHint {
  return new vscode.InlayHint(position, ZERO_WIDTH.repeat(Math.ceil(0.75 * label.length + 1.5)));
}
