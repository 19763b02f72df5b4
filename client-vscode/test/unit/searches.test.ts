import assert from "node:assert/strict";
import { test } from "node:test";
import { easiestFirst, nextSearch } from "../../src/shared/rewriter";

test("prepares the next sentence before it looks for more choices for this one", () => {
  const states = [[3, 0, 0, 0], [3, 1, 0, 0], [3, 1, 1, 0], [3, 3, 1, 0], [3, 1], [3, undefined, 0]];
  assert.deepEqual(states.map((nAsked) => nextSearch(nAsked, 1)), [[1, 1], [2, 1], [1, 3], undefined, [1, 3], [2, 1]]);
});

test("puts a choice that reaches the target before one that came earlier and does not", () => {
  const choices = (["C1", "B2", "B1", "A2"] as const).map((level) => ({ level, reachesTarget: level < "B2" }));
  assert.deepEqual(choices.sort(easiestFirst).map(({ level }) => level), ["B1", "A2", "B2", "C1"]);
});
