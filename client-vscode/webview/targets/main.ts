/** The Simplify First view: a card for each hard sentence, in order of what it would gain. */
import { plural } from "../../src/shared/levels";
import type { FromTargets, ToTargets } from "../../src/shared/messages";
import type { Target } from "../../src/shared/protocol";
import { partsOf } from "../../src/shared/rewrites";
import { html, levelBadge } from "../dom";
import { Page } from "../page";
import "./style.css";

const MAX_REASONS = 3;
const MAX_REWRITES = 3;

const page = new Page<ToTargets, FromTargets>();
const lead = html("p", { class: "lead" });
const list = html("ol", {});
let listId = 0;
let drawn = "";

function card({ shown, level, hsk, reasons, rewrites }: Target, target: number, goal: string): HTMLElement {
  const sentence = html("button", { class: "sentence", title: "Go to this sentence" }, levelBadge(level, true), " ", shown);
  sentence.addEventListener("click", () => page.send({ type: "reveal", listId, target }));
  const buttons = rewrites.slice(0, MAX_REWRITES).map(({ title, shown: rewritten }, rewrite) => {
    const { action, gain } = partsOf({ title });
    const parts = [html("span", {}, action), html("span", { class: "gain" }, gain)];
    const button = html("button", { class: "rewrite", title: rewritten }, ...parts);
    button.addEventListener("click", () => page.send({ type: "rewrite", listId, target, rewrite }));
    return button;
  });
  const whole = html("button", { class: "whole", title: "Have a language model rewrite the whole sentence" }, `Rewrite for ${goal}…`);
  whole.addEventListener("click", () => page.send({ type: "rewriteWhole", listId, target }));
  const why = reasons.slice(0, MAX_REASONS).map(({ message }) => html("li", {}, message));
  const offers = hsk ? [] : [...buttons, whole]; // Chinese has no rewrites.
  return html("li", { class: "card" }, sentence, html("ul", { class: "reasons" }, ...why), ...offers);
}

page.start([lead, list], ({ targets, nHard, level, listId: id }) => {
  listId = id;
  const shown = targets.length < nHard ? ` Start with these ${targets.length}.` : "";
  lead.textContent = `${plural(nHard, "sentence")} ${nHard === 1 ? "is" : "are"} hard for ${level} readers.${shown}`;
  // Cards that only moved in the document are left alone, and keep the keyboard's focus.
  const look = JSON.stringify([targets, level], (key, value: unknown) => (key.startsWith("range") ? undefined : value));
  if (look !== drawn) list.replaceChildren(...targets.map((one, index) => card(one, index, level)));
  drawn = look;
  page.showContent();
});
