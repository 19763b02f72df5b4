import assert from "node:assert/strict";
import { test } from "node:test";
import { nextSearch } from "../../src/shared/rewriter";

test("prepares the next sentence before it looks for more choices for this one", () => {
  const states = [[3, 0, 0, 0], [3, 1, 0, 0], [3, 1, 1, 0], [3, 3, 1, 0], [3, 1], [3, undefined, 0]];
  assert.deepEqual(states.map((nAsked) => nextSearch(nAsked, 1)), [[1, 1], [2, 1], [1, 3], undefined, [1, 3], [2, 1]]);
});
