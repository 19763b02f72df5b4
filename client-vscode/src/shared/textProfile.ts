/** A text's profile, as docs/teaching.md describes it, and the messages of the view that shows it. */
import type { Range } from "vscode-languageclient";
import type { HskLevel, Level } from "./levels";

export type HandoutFormat = "html" | "csv" | "anki";

export interface Band {
  name: string;
  /** Null for names and numbers. */
  level: Level | null;
  share: number;
  examples: string[];
}

/** A construction or a phrase, with its first use. */
export interface Found {
  name: string;
  level: Level;
  meaning: string | null;
  uses: number;
  example: string;
  range: Range;
}

export interface TextProfile {
  target: Level;
  hsk_target?: HskLevel | null;
  bands: Band[];
  grammar: Found[];
  phrases: Found[];
}

export type ToProfile = { type: "profile"; verdict: string; profile: TextProfile };
export type FromProfile = { type: "reveal"; range: Range } | { type: "saveGlossary" };
