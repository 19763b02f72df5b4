/** The words under the chart: its key, and the sentence in hand. */
import { levelOf, tenths } from "../../src/shared/levels";
import type { Chart } from "../../src/shared/messages";
import type { Sentence } from "../../src/shared/protocol";
import { html, levelBadge, svg } from "../dom";
import { valueAt } from "./geometry";

export function legend({ feature, saved, since, target, hskTarget }: Chart): HTMLElement[] {
  const entry = (kind: string, label: string) =>
    html("span", {}, svg("svg", { width: 16, height: 8 }, svg("path", { class: kind, d: "M1,4H15" })), label);
  return [
    entry("now", "Now"),
    ...(saved ? [entry("saved", since.startsWith("the ") ? `At ${since}` : `When ${since}`)] : []),
    ...(feature ? [] : [entry("target", `Target ${hskTarget ?? target}`)]),
  ];
}

export function place(chart: Chart, index: number): string {
  const value = valueAt(chart.values, chart.window, index);
  const reading = chart.feature
    ? value.toLocaleString("en", { maximumSignificantDigits: 3 })
    : `${levelOf(value)} (${tenths(value)})`;
  const count = `${(index + 1).toLocaleString("en")} of ${chart.nSentences.toLocaleString("en")}`;
  return `Sentence ${count} · ${chart.window > 1 ? "nearby " : ""}${reading}`;
}

export function caption(chart: Chart, index: number, { level, hard, shown }: Sentence): HTMLElement[] {
  return [
    html("p", { class: "place" }, place(chart, index)),
    html("p", { class: "sentence" }, ...(level ? [levelBadge(level, hard), " "] : []), shown),
  ];
}
