import assert from "node:assert/strict";
import { test } from "node:test";
import { levelOf, tenths } from "../../src/shared/levels";
import type { Summary } from "../../src/shared/protocol";
import { statusDetails, statusText } from "../../src/shared/status";

const SAVED: Summary = {
  uri: "untitled:a",
  version: 1,
  complete: true,
  level: "B2",
  score: 4.46,
  levelNote: null,
  target: "B1",
  targetSource: "editor",
  delta: null,
  verdict: null,
  compareWith: "opened",
  since: "opened",
  window: 5,
  skipped: null,
  problems: [],
  sentences: 1_200,
  hardSentences: 6,
  unratedSentences: 1,
};

test("Chinese shows its HSK level, and the target as it was given", () => {
  const chinese: Summary = { ...SAVED, hsk: "HSK 6", target: "A2", hskTarget: "HSK 2" };
  assert.equal(statusText(chinese), "B2 (4.4) · HSK 6 · target HSK 2");
});

test("a score is never rounded into the next level", () => {
  assert.deepEqual([4.49, 4.5, 6].map((score) => `${levelOf(score)} ${tenths(score)}`), ["B2 4.4", "C1 4.5", "C2 6.0"]);
});

test("the status bar calls a change easier only if the server does", () => {
  assert.equal(statusText(SAVED), "B2 (4.4) · target B1");
  assert.equal(statusText({ ...SAVED, delta: -0.31, verdict: "easier" }), "B2 (4.4) · target B1 · −0.3 easier since opened");
  assert.equal(statusText({ ...SAVED, delta: 0.08, verdict: "no clear change" }), "B2 (4.4) · target B1 · +0.1 since opened");
  assert.equal(statusText({ ...SAVED, delta: 0.01, verdict: "no clear change" }), "B2 (4.4) · target B1");
  assert.equal(statusText({ ...SAVED, level: null, score: null }), "No level · target B1");
});

test("sentences that are still to be read are not reported as ungraded", () => {
  assert.equal(statusDetails(SAVED).at(-1), "1 sentence could not be graded.");
  assert.equal(statusDetails({ ...SAVED, complete: false }).at(-1), "Isoline is still reading.");
});

test("the reason for a document's level follows that level", () => {
  assert.equal(statusDetails({ ...SAVED, levelNote: "Its typical sentence is B1." })[1], "Its typical sentence is B1.");
});

test("a learner sees their own level, or why there is none", () => {
  const remarks = { traits: {}, strengths: [], weaknesses: ["Spelling."], errors: [] };
  const writer = { ...remarks, level: "B1", score: 3.2, levelRange: null, unratedBecause: null };
  assert.equal(statusText({ ...SAVED, writer }), "Writing B1 (3.2)");
  assert.equal(statusDetails({ ...SAVED, writer })[0], "Spelling.");
  const short = { ...SAVED, writer: { ...writer, level: null, score: null, unratedBecause: "too short" } };
  assert.deepEqual([statusText(short), ...statusDetails(short)], ["No writing level", "No writing level: too short"]);
});
