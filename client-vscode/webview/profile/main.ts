/** The Words and Grammar view: the share of words at each level, and the grammar and phrases used. */
import type { Level } from "../../src/shared/levels";
import type { Band, Found, FromProfile, TextProfile, ToProfile } from "../../src/shared/textProfile";
import { html, levelBadge } from "../dom";
import { Page } from "../page";
import "./style.css";

const page = new Page<ToProfile, FromProfile>();
const verdictLine = html("p", { class: "verdict" });
const save = html("button", { class: "save" }, "Save Glossary…");
const lists = html("div", {});
let drawn = "";
save.addEventListener("click", () => page.send({ type: "saveGlossary" }));

function bandRow({ name, level, share, examples }: Band, { target, hsk_target }: TextProfile): HTMLElement {
  const isHard = hsk_target && name.startsWith("HSK") ? name > hsk_target : level !== null && level > target;
  const label = level ? levelBadge(level, isHard) : html("span", { class: "muted" }, "Names");
  if (level) label.textContent = name;
  const bar = html("span", { class: `bar ${level ?? ""}` });
  bar.style.width = `${share * 100}%`;
  const figure = html("span", { class: "share" }, `${(Math.floor(share * 1000 + 1e-6) / 10).toFixed(1)}%`);
  const words = level ? examples.join(", ") : "and numbers";
  return html("li", { class: "level", title: level ? words : name }, label, figure, html("span", { class: "words muted" }, words, bar));
}

function foundRow({ name, level, meaning, uses, example, range }: Found, target: Level): HTMLElement {
  const title = [levelBadge(level, level > target), ` ${name}${meaning ? `: ${meaning}` : ""}${uses > 1 ? ` ×${uses}` : ""}`];
  const button = html("button", { class: "found", title: "Go to its first use" }, ...title, html("q", { class: "muted" }, example));
  button.addEventListener("click", () => page.send({ type: "reveal", range }));
  return html("li", {}, button);
}

const section = (title: string, rows: HTMLElement[]) => (rows.length ? [html("h2", {}, title), html("ul", {}, ...rows)] : []);

page.start([verdictLine, save, lists], ({ verdict, profile }) => {
  verdictLine.textContent = verdict;
  // Lists that have not changed keep the keyboard's focus.
  const look = JSON.stringify(profile);
  if (look !== drawn) {
    const { target, bands, grammar, phrases } = profile;
    lists.replaceChildren(
      ...section("Words", bands.map((band) => bandRow(band, profile))),
      ...section("Grammar", grammar.map((found) => foundRow(found, target))),
      ...section("Idioms and phrasal verbs", phrases.map((found) => foundRow(found, target))),
    );
  }
  drawn = look;
  page.showContent();
});
