/** Paints a level after each sentence on screen. */
import * as vscode from "vscode";
import { badge, createBadgeType, createNoteType } from "./badges";
import { fromProtocol, toProtocol } from "./ranges";
import type { Server } from "./server/server";
import { Job } from "./shared/job";
import { Painted } from "./shared/painted";

/** Characters painted beyond the screen, so that scrolling finds levels already there. */
const MARGIN = 2_500;
const END_OF_ANY_LINE = 2 ** 30;

type Badge = vscode.DecorationOptions & { note: string | null };

export function showInlineLevels(server: Server): vscode.Disposable {
  const type = createBadgeType();
  const noteType = createNoteType();
  const painted = new WeakMap<vscode.TextEditor, Painted>();

  /**
   * Old badges stay until one call replaces them all, which prevents flicker. A keystroke can
   * overtake that call and misplace them, so it is made only if something is new or in doubt.
   */
  const paint = async (editor: vscode.TextEditor, badges: Badge[]) => {
    const { document } = editor;
    const { version } = document;
    const record = painted.get(editor) ?? new Painted();
    painted.set(editor, record);
    const marks = badges.map((b) => ({ end: document.offsetAt(b.range.end), look: JSON.stringify([b.renderOptions, b.note]) }));
    if (!record.replace(marks)) return;
    editor.setDecorations(type, badges);
    editor.setDecorations(
      noteType,
      badges.flatMap(({ range, note }) => (note ? [{ range, renderOptions: { after: { contentText: note } } }] : [])),
    );
    // Messages keep their order, so any keystroke that came first is heard of before this answer.
    await vscode.commands.executeCommand("noop");
    if (document.version !== version) record.forget();
  };
  const job = new Job(async () => {
    for (const editor of vscode.window.visibleTextEditors) {
      const badges = server.summaryOf(editor.document) ? await findBadges(server, editor) : [];
      if (badges) await paint(editor, badges);
    }
  });

  return vscode.Disposable.from(
    type,
    noteType,
    server.onDidChange(job.request),
    vscode.window.onDidChangeVisibleTextEditors(job.request),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
      if (server.summaryOf(textEditor.document)) job.request();
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      for (const editor of vscode.window.visibleTextEditors) {
        if (editor.document === document) for (const change of contentChanges) painted.get(editor)?.follow(change);
      }
    }),
  );
}

async function findBadges(server: Server, editor: vscode.TextEditor): Promise<Badge[] | undefined> {
  const { document } = editor;
  const { version } = document;
  const answers = await Promise.all(
    nearScreen(editor).map((range) => server.ask("sentences", document, { range: toProtocol(range) })),
  );
  // A sentence that a fold cuts through is in two answers.
  const byEnd = new Map<string, Badge>();
  for (const answer of answers) {
    if (!answer || document.version !== version) return undefined;
    for (const { range, label, note, level, hard } of answer.sentences) {
      if (!label || !level) continue;
      const decoration = { range: anchor(fromProtocol(range).end, document), renderOptions: badge(label, level, hard), note };
      byEnd.set(`${range.end.line}:${range.end.character}`, decoration);
    }
  }
  return [...byEnd.values()];
}

/** An empty range is drawn after the room that is reserved for it, and so wraps to the next row with it. */
function anchor(end: vscode.Position, document: vscode.TextDocument): vscode.Range {
  // The end of a line is still the right place after keystrokes that have not been heard of yet.
  const endsLine = end.isEqual(document.lineAt(end.line).range.end);
  const place = endsLine ? end.with({ character: END_OF_ANY_LINE }) : end;
  return new vscode.Range(place, place);
}

function nearScreen({ document, visibleRanges }: vscode.TextEditor): vscode.Range[] {
  const shift = (position: vscode.Position, by: number) => document.positionAt(document.offsetAt(position) + by);
  const last = visibleRanges.length - 1;
  return visibleRanges.map(
    ({ start, end }, i) => new vscode.Range(i === 0 ? shift(start, -MARGIN) : start, i === last ? shift(end, MARGIN) : end),
  );
}
