/** What the server says of whole-sentence rewrites, and what their panel is told. */
import type { Range } from "vscode-languageclient";
import type { Level } from "./levels";

export interface Endpoint {
  url: string;
  model: string;
}

export interface RewriterStatus {
  problem: string | null;
  hasLibraries: boolean;
  /** Each model to install, with its size and licence. */
  missing: string[];
  folder: string;
  /** Says where text will go, unless it stays in the rewriter's own process. */
  notice: string | null;
}

export interface HardSentence {
  range: Range;
  source: string;
  shown: string;
  level: Level;
}

export interface Choice {
  source: string;
  shown: string;
  level: Level;
  reachesTarget: boolean;
  remark: string;
  checks: string[];
  diff: [old: string, now: string][];
}

export interface Findings {
  /** Of the sentence that was rewritten. */
  source: string;
  choices: Choice[];
  /** While the search goes on, what it is doing. */
  message?: string;
  /** Once it is over, why tries failed. */
  reasons?: string[];
}

export interface Review {
  type: "review";
  /** Ties a click to the sentence that the user saw. */
  place: number;
  nSentences: number;
  target: Level;
  sentence: Pick<HardSentence, "shown" | "level">;
  choices: Choice[];
  /** Absent once the search is over. */
  doing?: string;
  problem?: string;
  /** Where the text goes. */
  privacy: string;
}

export type FromReview = { type: "use"; place: number; source: string } | { type: "skip"; place: number } | { type: "stop" };

export const MAX_CHOICES = 3;

/** All that reach the target are equal: a level below it is no better. */
export function easiestFirst(one: Pick<Choice, "level" | "reachesTarget">, other: typeof one): number {
  const rank = ({ level, reachesTarget }: typeof one) => (reachesTarget ? "" : level);
  return rank(one).localeCompare(rank(other));
}

/**
 * The sentence to work on next, and how many choices to look for. One choice for the sentence on
 * show comes first, then one for the next, and only then the rest.
 */
export function nextSearch(nAsked: (number | undefined)[], place: number): [place: number, nChoices: number] | undefined {
  const wishes: [number, number][] = [[place, 1], [place + 1, 1], [place, MAX_CHOICES]];
  return wishes.find(([at, nChoices]) => (nAsked[at] ?? Infinity) < nChoices);
}
