/** Draws the chart. The number of elements depends on its size in pixels, not on the text's. */
import { ceilingOf, LEVELS, scoreOf, targetOf } from "../../src/shared/levels";
import type { Chart } from "../../src/shared/messages";
import { svg } from "../dom";
import { bySentence, landmarks, Scale, ticks, trace, valueAt } from "./geometry";

const AXIS_WIDTH = { levels: 24, feature: 36 };
const HEADINGS_HEIGHT = 18;
const LANDMARK_GAP = 68;
/** With fewer pixels than this for a sentence, a bold line would blot out the bands. */
const ROOM_FOR_BOLD_LINE = 2;
/** The mean width of a letter in a label. */
const LETTER_WIDTH = 5.6;

export class Plot {
  readonly x: Scale;
  private readonly y: Scale;
  private readonly ticks: number[] | undefined;
  private readonly left: number;
  private readonly right: number;
  private readonly top = 6;
  private readonly bottom: number;

  constructor(
    readonly chart: Chart,
    width: number,
    height: number,
  ) {
    this.ticks = chart.feature ? ticks([...chart.values, ...(chart.saved ?? [])]) : undefined;
    this.left = this.ticks ? AXIS_WIDTH.feature : AXIS_WIDTH.levels;
    this.right = width - 1;
    this.bottom = height - (chart.headings.length ? HEADINGS_HEIGHT : this.top);
    this.x = new Scale(0, chart.nSentences - 1, this.left, this.right);
    this.y = new Scale(this.ticks?.[0] ?? 0.5, this.ticks?.at(-1) ?? 6.5, this.bottom, this.top);
  }

  draw(): SVGElement[] {
    const { values, saved, savedAt, nSentences } = this.chart;
    const line = this.path(values, [...Array(nSentences).keys()]);
    const isDense = this.right - this.left < ROOM_FOR_BOLD_LINE * values.length;
    return [
      ...(this.ticks ? this.grid(this.ticks) : this.bands()),
      ...this.headings(),
      ...(this.ticks ? [] : this.target(line)),
      ...(saved?.length && savedAt ? [svg("path", { class: "saved", d: this.path(saved, savedAt) })] : []),
      svg("path", { class: isDense ? "now dense" : "now", d: line }),
    ];
  }

  marker(sentence: number, kind: "cursor" | "pointer"): SVGElement {
    const x = this.x.pixel(sentence);
    const y = this.y.pixel(valueAt(this.chart.values, this.chart.window, sentence));
    return svg(
      "g",
      { class: kind },
      svg("line", { x1: x, x2: x, y1: this.top, y2: this.bottom }),
      svg("circle", { cx: x, cy: y, r: 4 }),
    );
  }

  private path(values: number[], places: (number | null)[]): string {
    const pieces = trace(bySentence(values, this.chart.window, places), this.left, this.right, this.y);
    // The step of no length makes a lone point a dot.
    return pieces.map((points) => `M${points.map((point) => point.map((n) => n.toFixed(1)).join(",")).join("L")}h0`).join("");
  }

  private bands(): SVGElement[] {
    return LEVELS.map((level) => {
      const y = this.y.pixel(ceilingOf(level));
      const height = Math.max((this.bottom - this.top) / LEVELS.length - 1, 0);
      return svg(
        "g",
        { class: `band ${level}` },
        svg("rect", { x: this.left, y, width: this.right - this.left, height }),
        this.axisLabel(level, scoreOf(level)),
      );
    });
  }

  private grid(values: number[]): SVGElement[] {
    const label = (value: number) => value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 4 });
    return values.flatMap((value) => [this.rule("grid", value), this.axisLabel(label(value), value)]);
  }

  /** The line is the top of the target's band. What rises over it is shaded. */
  private target(line: string): SVGElement[] {
    const ceiling = ceilingOf(targetOf(this.chart));
    const above = svg("rect", { width: this.right, height: this.y.pixel(ceiling) });
    return [
      svg("clipPath", { id: "above" }, above),
      svg("path", { class: "excess", "clip-path": "url(#above)", d: `${line}V${this.bottom}H${this.left}Z` }),
      this.rule("target", ceiling),
    ];
  }

  private headings(): SVGElement[] {
    return landmarks(this.chart.headings, this.x, LANDMARK_GAP).map(({ text, sentence }, i, all) => {
      const x = this.x.pixel(sentence);
      const next = all[i + 1];
      const room = Math.floor(((next ? this.x.pixel(next.sentence) : this.right) - x - 6) / LETTER_WIDTH);
      const shortened = room < 3 ? "" : `${text.slice(0, room - 1).trimEnd()}…`;
      return svg(
        "g",
        { class: "heading" },
        svg("line", { x1: x, x2: x, y1: this.top, y2: this.bottom + HEADINGS_HEIGHT - 4 }),
        svg("text", { x: x + 4, y: this.bottom + HEADINGS_HEIGHT - 5 }, text.length <= room ? text : shortened),
      );
    });
  }

  private rule(kind: string, value: number): SVGElement {
    const y = this.y.pixel(value);
    return svg("line", { class: kind, x1: this.left, x2: this.right, y1: y, y2: y });
  }

  private axisLabel(text: string, value: number): SVGElement {
    return svg("text", { class: "axis", x: this.left - 6, y: this.y.pixel(value) }, text);
  }
}
