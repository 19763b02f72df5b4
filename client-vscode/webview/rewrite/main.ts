/** One hard sentence, and the rewrites of it that passed the checks. */
import type { Choice, FromReview, Review } from "../../src/shared/rewriter";
import { html, levelBadge } from "../dom";
import { Page } from "../page";
import "./style.css";

const page = new Page<Review, FromReview>();
const heading = html("h1", {});
const original = html("p", { class: "original" });
const list = html("ol", {});
const state = html("p", { class: "state", role: "status" });
const skip = html("button", {}, "Skip");
const stop = html("button", {});
const small = html("p", { class: "small" });
let place = 0;
let drawn: string[] = [];

function marked({ diff }: Choice, tag: "del" | "ins"): (Node | string)[] {
  return diff.map(([old, now]) => {
    const text = tag === "del" ? old : now;
    return old === now || !text ? text : html(tag, {}, text);
  });
}

function card(choice: Choice, review: Review): HTMLElement {
  const use = html("button", { class: "use" }, "Use This");
  use.addEventListener("click", () => page.send({ type: "use", place: review.place, source: choice.source }));
  return html(
    "li",
    { class: "choice" },
    html("p", { class: "after" }, levelBadge(choice.level, !choice.reachesTarget), " ", ...marked(choice, "ins")),
    html("p", { class: "before" }, "Was: ", ...marked(choice, "del")),
    html("p", { class: "small" }, `${choice.remark} Checked: ${choice.checks.join("; ")}.`),
    use,
  );
}

skip.addEventListener("click", () => page.send({ type: "skip", place }));
stop.addEventListener("click", () => page.send({ type: "stop" }));
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") page.send({ type: "stop" });
});

page.start([html("header", {}, heading, skip, stop), original, list, state, small], (review) => {
  const { sentence, nSentences, choices, doing, problem } = review;
  place = review.place;
  heading.textContent = nSentences > 1 ? `Hard sentence ${place + 1} of ${nSentences}` : `Rewrite for ${review.target}`;
  original.replaceChildren(levelBadge(sentence.level, true), " ", sentence.shown);
  // Cards that are already on show are left alone, and keep the keyboard's focus.
  const keys = choices.map(({ source }) => `${place} ${source}`);
  const cards = choices.map((choice) => card(choice, review));
  if (drawn.every((key, index) => key === keys[index])) list.append(...cards.slice(drawn.length));
  else list.replaceChildren(...cards);
  drawn = keys;
  state.textContent = doing ? `${doing}…` : (problem ?? "");
  state.classList.toggle("busy", !!doing);
  skip.hidden = nSentences === 1;
  stop.textContent = doing && nSentences === 1 ? "Cancel" : "Close";
  small.textContent = `Rules and a language model write these, and the checks miss some changes of meaning. ${review.privacy}`;
  page.showContent();
});
