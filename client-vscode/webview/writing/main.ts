/** The Your Writing view: a learner's level, traits, remarks and errors. */
import { plural, tenths } from "../../src/shared/levels";
import type { FromWriting, ToWriting } from "../../src/shared/messages";
import type { LearnerError, Writer } from "../../src/shared/protocol";
import { html } from "../dom";
import { Page } from "../page";
import "./style.css";

const CAUTION = "Some errors are missed, and some marks are wrong. The level is an estimate: not for grades or placement.";

const page = new Page<ToWriting, FromWriting>();
const content = html("div", {});
let drawn = "";

function headline({ level, score, levelRange, unratedBecause }: Writer): HTMLElement {
  if (level === null || score === null) return html("p", { class: "quiet" }, `No level yet: ${unratedBecause ?? ""}`);
  const likely = [...new Set(levelRange)].join(" to ");
  return html("p", { class: "level" }, html("strong", {}, level), html("span", { class: "quiet" }, `${tenths(score)} · likely ${likely}`));
}

function trait([name, value]: [string, number]): HTMLElement {
  const meter = html("meter", { min: 0, max: 5, value, "aria-label": name });
  return html("li", { class: "trait" }, html("span", {}, name), meter, value.toFixed(1));
}

function card({ kind, text, correction, message }: LearnerError, error: number): HTMLElement {
  const change = correction === null ? [html("u", {}, text)] : [html("del", {}, text), " ", html("ins", {}, correction)];
  const why = html("span", { class: "quiet" }, message);
  const button = html("button", { class: "error", title: `Go to this error (${kind})` }, html("span", {}, ...change), why);
  button.addEventListener("click", () => page.send({ type: "reveal", error }));
  return html("li", {}, button);
}

function section(title: string, items: HTMLElement[]): HTMLElement[] {
  return items.length ? [html("h2", {}, title), html("ul", {}, ...items)] : [];
}

const remark = (text: string) => html("li", { class: "remark" }, text);

page.start([content], ({ writer }) => {
  // Errors that only moved in the document are left alone, and keep the keyboard's focus.
  const look = JSON.stringify(writer, (key, value: unknown) => (key === "range" ? undefined : value));
  if (look !== drawn) {
    content.replaceChildren(
      headline(writer),
      ...section("Out of 5", Object.entries(writer.traits).map(trait)),
      ...section("What you did well", writer.strengths.map(remark)),
      ...section("What to work on", writer.weaknesses.map(remark)),
      ...section(plural(writer.errors.length, "mark"), writer.errors.map(card)),
      html("p", { class: "quiet caution" }, CAUTION),
    );
  }
  drawn = look;
  page.showContent();
});
