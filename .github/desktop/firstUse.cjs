// The extension must set itself up, mark a hard sentence, and drop the mark once it is rewritten.
const assert = require("node:assert/strict");
const { setTimeout: sleep } = require("node:timers/promises");
const vscode = require("vscode");

const HARD = "The epistemological ramifications of institutional heterogeneity necessitate a reappraisal.";

async function until(seconds, what, isDone) {
  for (let waited = 0; !isDone(); waited++) {
    assert.ok(waited < seconds, `Waited ${seconds} s for ${what}.`);
    await sleep(1000);
  }
}

exports.run = async () => {
  const document = await vscode.workspace.openTextDocument({ language: "markdown", content: HARD });
  const editor = await vscode.window.showTextDocument(document);
  const isMarked = () => vscode.languages.getDiagnostics(document.uri).some(({ source }) => source === "isoline");
  await until(600, "the set-up and a mark", isMarked);
  await editor.edit((edit) => edit.replace(document.lineAt(0).range, "I like my little dog."));
  await until(30, "the mark to go", () => !isMarked());
};
