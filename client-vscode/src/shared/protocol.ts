/** The server's own messages, as docs/protocol.md describes them. */
import type { Position, Range, TextEdit } from "vscode-languageclient";
import type { Aim, HskLevel, Level } from "./levels";
import type { HardSentence } from "./rewriter";
import type { HandoutFormat, TextProfile } from "./textProfile";

export type Comparison = "opened" | "saved" | "head" | "pinned";

export interface Summary extends Aim {
  uri: string;
  version: number;
  complete: boolean;
  level: Level | null;
  hsk?: HskLevel | null;
  score: number | null;
  /** Why the document's level is not that of its typical sentence, if it is not. */
  levelNote: string | null;
  targetSource: "default" | "editor" | "project" | "reader" | "document";
  delta: number | null;
  verdict: "easier" | "harder" | "no clear change" | null;
  compareWith: Comparison;
  /** Ends the phrase "easier since". */
  since: string;
  window: number;
  skipped: "not prose" | "excluded" | null;
  /** Why some settings are not in force. */
  problems: string[];
  /** The main one first. */
  languages?: string[];
  sentences: number;
  hardSentences: number;
  unratedSentences: number;
  /** Only in learner mode. */
  writer?: Writer | null;
}

export interface Writer {
  /** A user's own model has its own labels. */
  level: string | null;
  score: number | null;
  levelRange: [string, string] | null;
  traits: Record<string, number>;
  strengths: string[];
  weaknesses: string[];
  errors: LearnerError[];
  unratedBecause: string | null;
}

export interface LearnerError {
  kind: string;
  range: Range;
  text: string;
  correction: string | null;
  message: string;
}

export interface Sentence {
  range: Range;
  shown: string;
  level: Level | null;
  label: string | null;
  /** What the last edit did to the meaning. */
  note: string | null;
  hard: boolean;
}

export interface Target {
  shown: string;
  range: Range;
  level: Level;
  hsk?: HskLevel | null;
  reasons: { message: string }[];
  rewrites: Rewrite[];
}

export interface Rewrite {
  title: string;
  shown: string;
  edit: TextEdit;
}

export interface Feature {
  name: string;
  family: string;
  label: string;
}

export interface Heading {
  text: string;
  depth: number;
  sentence: number;
}

export type Start = [line: Position["line"], character: Position["character"]];

export interface Contour extends Aim {
  window: number;
  feature: string | null;
  starts: Start[];
  values: number[];
  saved: number[] | null;
  /** For each sentence, its number in the earlier text. */
  savedAt: (number | null)[] | null;
  since: string;
  headings: Heading[];
}

/** The requests about one document. Each result also carries the version that it describes. */
export interface Requests {
  sentences: {
    params: { range: Range };
    result: { level: Level | null; score: number | null; sentences: Sentence[] };
  };
  profile: { params: object; result: { verdict: string; profile: TextProfile } };
  glossary: { params: { format: HandoutFormat }; result: { entries: number; content: string } };
  passages: { params: object; result: { ranges: Range[] } };
  targets: { params: object; result: { targets: Target[] } };
  rewrites: { params: { range: Range }; result: { rewrites: Rewrite[] } };
  hardSentences: { params: { range: Range }; result: { target: Level; sentences: HardSentence[] } };
  contour: { params: { window?: number; feature?: string }; result: Contour };
}

export interface Term {
  term: string;
  uses: number;
  documents: number;
  example: string;
}
