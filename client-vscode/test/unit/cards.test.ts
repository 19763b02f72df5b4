import assert from "node:assert/strict";
import { test } from "node:test";
import { findAgain } from "../../src/shared/rewrites";
import { follow } from "../../src/shared/spans";

test("a card keeps up with edits before and within its sentence, and no others", () => {
  const after = (rangeOffset: number, rangeLength: number, text: string) =>
    follow({ start: 10, end: 20 }, { rangeOffset, rangeLength, text });
  assert.deepEqual(after(10, 0, "new "), { start: 14, end: 24 });
  assert.deepEqual(after(10, 3, "a"), { start: 10, end: 18 });
  assert.deepEqual(after(20, 0, " More."), { start: 10, end: 20 });
  assert.deepEqual([after(5, 10, ""), after(10, 10, ""), after(0, 30, "all")], [undefined, undefined, undefined]);
});

test("a rewrite is found again after another, unless two could be meant", () => {
  const offer = (title: string, shown: string) => ({ title, shown });
  const [first, second, later] = [offer("Split: −0.4", "A. B C"), offer("Split: −0.2", "A B. C"), offer("Split: −0.1", "X. B C")];
  assert.equal(findAgain(first, [first], [later]), later);
  assert.equal(findAgain(first, [first, second], [second, first]), first);
  assert.equal(findAgain(first, [first, second], [later]), undefined);
});
