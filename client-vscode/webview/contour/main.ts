/** The Contour view: follows the cursor, the mouse and the keyboard. */
import type { Chart, FromContour, ToContour } from "../../src/shared/messages";
import { html, svg } from "../dom";
import { Page } from "../page";
import { caption, legend, place } from "./caption";
import { Controls } from "./controls";
import { sentenceAfterKey } from "./keys";
import { Plot } from "./plot";
import "./style.css";

const page = new Page<ToContour, FromContour>();
const controls = new Controls((message) => page.send(message));
const drawing = svg("g", {});
const markers = svg("g", {});
const frame = html(
  "div",
  {
    class: "chart",
    tabindex: 0,
    role: "slider",
    "aria-label": "Contour. Arrow keys choose a sentence, and Enter goes to it.",
    "aria-valuemin": 1,
  },
  svg("svg", { "aria-hidden": "true" }, drawing, markers),
);
const key = html("div", { class: "legend" });
const words = html("div", { class: "caption" });

let plot: Plot | undefined;
let cursor = 0;
/** The sentence under the mouse or chosen by keyboard. Without one, the cursor's is described. */
let pointer: number | undefined;

const within = (index: number) => Math.min(index, (plot?.chart.nSentences ?? 1) - 1);
const inHand = () => within(pointer ?? cursor);

function draw(chart: Chart): void {
  key.replaceChildren(...legend(chart));
  frame.setAttribute("aria-valuemax", String(chart.nSentences));
  plot = new Plot(chart, frame.clientWidth, frame.clientHeight);
  drawing.replaceChildren(...plot.draw());
  mark();
}

function mark(): void {
  if (!plot) return;
  markers.replaceChildren(plot.marker(within(cursor), "cursor"));
  if (pointer !== undefined) markers.append(plot.marker(inHand(), "pointer"));
  frame.setAttribute("aria-valuenow", String(inHand() + 1));
  page.send({ type: "describe", index: inHand() });
}

function point(index: number | undefined): void {
  if (index === pointer) return;
  pointer = index;
  mark();
}

const under = (event: MouseEvent) => plot?.x.nearestWhole(event.clientX - frame.getBoundingClientRect().left);

frame.addEventListener("pointermove", (event) => point(under(event)));
frame.addEventListener("pointerleave", () => point(undefined));
frame.addEventListener("blur", () => point(undefined));
frame.addEventListener("click", (event) => page.send({ type: "reveal", index: under(event) ?? 0 }));
frame.addEventListener("keydown", (event) => {
  if (!plot || event.ctrlKey || event.metaKey || event.altKey) return;
  const next = sentenceAfterKey(event.key, inHand(), plot.chart);
  if (next !== undefined) point(next);
  else if (event.key === "Enter" || event.key === " ") page.send({ type: "reveal", index: inHand() });
  else return;
  event.preventDefault();
});
new ResizeObserver(() => {
  if (plot && frame.clientWidth) draw(plot.chart);
}).observe(frame);

page.start([controls.element, frame, key, words], (message) => {
  if (message.type === "chart") {
    page.showContent();
    controls.show(message.chart);
    draw(message.chart);
  } else if (message.type === "features") {
    controls.listFeatures(message.features);
  } else if (message.type === "cursor") {
    if (message.index === cursor) return;
    cursor = message.index;
    mark();
  } else if (plot) {
    words.replaceChildren(...caption(plot.chart, message.index, message.sentence));
    frame.setAttribute("aria-valuetext", `${place(plot.chart, message.index)}. ${message.sentence.shown}`);
  }
});
