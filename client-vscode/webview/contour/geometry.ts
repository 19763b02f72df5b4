/** The arithmetic of the chart. It knows nothing of the page. */
import type { Heading } from "../../src/shared/protocol";

export type Point = [x: number, y: number];

export class Scale {
  constructor(
    readonly low: number,
    readonly high: number,
    private readonly lowPixel: number,
    private readonly highPixel: number,
  ) {}

  pixel(value: number): number {
    const share = this.high === this.low ? 0.5 : (value - this.low) / (this.high - this.low);
    return this.lowPixel + share * (this.highPixel - this.lowPixel);
  }

  nearestWhole(pixel: number): number {
    const share = (pixel - this.lowPixel) / (this.highPixel - this.lowPixel);
    return clamp(Math.round(this.low + share * (this.high - this.low)), this.low, this.high);
  }
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(Math.min(value, high), low);
}

/** The value whose window is most nearly centred on a sentence, as in the server's hover. */
export function valueAt(values: number[], window: number, sentence: number): number {
  return values[clamp(sentence - Math.floor(window / 2), 0, values.length - 1)] ?? 0;
}

/** The value at each sentence. `places` gives their numbers in the text that the values are of. */
export function bySentence(values: number[], window: number, places: (number | null)[]): (number | null)[] {
  return places.map((place) => (place === null ? null : valueAt(values, window, place)));
}

/**
 * The pieces of a line across the chart, which breaks where a sentence has no value.
 * A pixel keeps only its extremes, so no peak is lost in a long text.
 */
export function trace(heights: (number | null)[], left: number, right: number, y: Scale): Point[][] {
  if (heights.length === 1) return trace([...heights, ...heights], left, right, y);
  const x = new Scale(0, heights.length - 1, left, right);
  const perPixel = Math.ceil(heights.length / Math.max(right - left, 1));
  const pieces: Point[][] = [];
  heights.forEach((height, sentence) => {
    if (height === null) return;
    if ((heights[sentence - 1] ?? null) === null) pieces.push([]);
    pieces.at(-1)?.push([x.pixel(sentence), y.pixel(height)]);
  });
  return pieces.map((points) => thinned(points, perPixel));
}

function thinned(points: Point[], perPixel: number): Point[] {
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += perPixel) {
    const byHeight = points.slice(start, start + perPixel).sort((a, b) => a[1] - b[1]);
    kept.add(byHeight[0]).add(byHeight.at(-1));
  }
  return points.filter((point) => kept.has(point));
}

/** Three to six round numbers that enclose the values. */
export function ticks(values: number[]): number[] {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const rough = (high - low || Math.abs(high) || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(Math.ceil(high / step) - first + 1, 3);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** The headings that fit `gap` pixels apart, in order. Chapters win over their sections. */
export function landmarks(headings: Heading[], x: Scale, gap: number): Heading[] {
  const chosen: Heading[] = [];
  for (const heading of headings.toSorted((a, b) => a.depth - b.depth)) {
    const isClear = chosen.every((other) => Math.abs(x.pixel(other.sentence) - x.pixel(heading.sentence)) >= gap);
    if (isClear && heading.sentence <= x.high) chosen.push(heading);
  }
  return chosen.sort((a, b) => a.sentence - b.sentence);
}
