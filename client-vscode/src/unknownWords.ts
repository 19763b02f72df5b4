/** Tints the words that a reader may not know, whose underline is lost in that of a hard sentence. */
import * as vscode from "vscode";

export function showUnknownWords(): vscode.Disposable {
  const type = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("isoline.unknownWord"),
    borderRadius: "3px",
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const paint = () => {
    for (const editor of vscode.window.visibleTextEditors) {
      const marks = vscode.languages.getDiagnostics(editor.document.uri);
      const words = marks.filter(({ source, code }) => source === "isoline" && code === "unknown-word");
      editor.setDecorations(type, words.map(({ range }) => range));
    }
  };
  return vscode.Disposable.from(
    type,
    vscode.languages.onDidChangeDiagnostics(paint),
    vscode.window.onDidChangeVisibleTextEditors(paint),
  );
}
