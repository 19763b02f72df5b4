import assert from "node:assert/strict";
import { test } from "node:test";
import { sentenceAt } from "../../src/shared/starts";
import { bySentence, landmarks, Scale, ticks, trace, valueAt } from "../../webview/contour/geometry";
import { sentenceAfterKey } from "../../webview/contour/keys";

const SAME = new Scale(0, 1, 0, 1);
const heading = (sentence: number, depth = 1) => ({ text: "", depth, sentence });

test("a sentence takes the value of the window centred on it", () => {
  assert.deepEqual([0, 1, 2, 3, 4].map((sentence) => valueAt([2, 3, 4], 3, sentence)), [2, 2, 3, 4, 4]);
});

test("a long text is thinned to the chart's width, and keeps a lone peak and dip", () => {
  const values = Array.from({ length: 10_000 }, () => 3).with(4_321, 6).with(4_322, 1);
  const points = trace(values, 0, 250, SAME).flat();
  assert.ok(points.length <= 502);
  assert.deepEqual(points.map(([, y]) => y).filter((y) => y !== 3), [6, 1]);
  assert.deepEqual([points[0], points.at(-1)], [[0, 3], [250, 3]]);
});

test("one sentence is a flat line, with its marker in the middle", () => {
  assert.deepEqual(trace([4], 10, 90, SAME), [[[10, 4], [90, 4]]]);
  assert.equal(new Scale(0, 0, 10, 90).pixel(0), 50);
});

test("the earlier line stays with its sentences, and breaks at new ones", () => {
  const heights = bySentence([2, 6, 3], 1, [0, null, 1, 2, null]);
  assert.deepEqual(trace(heights, 0, 4, SAME), [[[0, 2]], [[2, 6], [3, 3]]]);
});

test("a click beyond the chart means the nearest end", () => {
  const x = new Scale(0, 4, 20, 100);
  assert.deepEqual([0, 49, 51, 300].map((pixel) => x.nearestWhole(pixel)), [0, 1, 2, 4]);
});

test("ticks are round and enclose the values, even if these never vary", () => {
  assert.deepEqual(ticks([0.12, 0.38]), [0.1, 0.2, 0.3, 0.4]);
  assert.deepEqual(ticks([-3, 27]), [-10, 0, 10, 20, 30]);
  assert.deepEqual(ticks([0, 0]), [0, 0.5, 1]);
});

test("a chapter crowds out a section, and a heading with no text after it is left out", () => {
  const headings = [heading(8, 2), heading(10), heading(50, 2), heading(101)];
  assert.deepEqual(landmarks(headings, new Scale(0, 100, 0, 100), 20), [heading(10), heading(50, 2)]);
});

test("page keys go by headings, or by tenths, and stop at the ends", () => {
  const chart = { nSentences: 50, headings: [heading(0), heading(7), heading(30)] };
  assert.equal(sentenceAfterKey("PageDown", 7, chart), 30);
  assert.equal(sentenceAfterKey("PageDown", 30, chart), 49);
  assert.equal(sentenceAfterKey("PageUp", 7, chart), 0);
  assert.equal(sentenceAfterKey("PageDown", 7, { ...chart, headings: [heading(0)] }), 12);
  assert.equal(sentenceAfterKey("ArrowLeft", 0, chart), 0);
  assert.equal(sentenceAfterKey("Tab", 3, chart), undefined);
});

test("the cursor belongs to the last sentence that starts at or before it", () => {
  const at = (line: number, character: number) => sentenceAt([[2, 0], [2, 10], [5, 3]], line, character);
  assert.deepEqual([at(0, 0), at(2, 9), at(2, 10), at(5, 2), at(9, 0)], [0, 0, 1, 1, 2]);
});
