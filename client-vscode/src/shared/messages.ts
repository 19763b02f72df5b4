/** What the extension and its webviews say to each other. */
import type { HskLevel, Level } from "./levels";
import type { Contour, Feature, Sentence, Target, Writer } from "./protocol";

/** Stands in for a view's content when there is none. */
export interface Notice {
  text: string;
  button?: string;
}
export type ToAnyView = { type: "notice"; notice: Notice };
export type FromAnyView = { type: "ready" } | { type: "pressNoticeButton" };

export type Chart = Omit<Contour, "starts"> & { nSentences: number };
export type ToContour =
  | { type: "chart"; chart: Chart }
  | { type: "features"; features: Feature[] }
  | { type: "cursor"; index: number }
  | { type: "sentence"; index: number; sentence: Sentence };
export type FromContour =
  | { type: "describe"; index: number }
  | { type: "reveal"; index: number }
  | { type: "window"; window: number }
  | { type: "feature"; feature: string };

/** `listId` ties a click to the list that the user saw, which a newer one may be replacing. */
export type ToTargets = { type: "targets"; listId: number; targets: Target[]; nHard: number; level: Level | HskLevel };
export type FromTargets =
  | { type: "reveal" | "rewriteWhole"; listId: number; target: number }
  | { type: "rewrite"; listId: number; target: number; rewrite: number };

export type ToWriting = { type: "writer"; writer: Writer };
export type FromWriting = { type: "reveal"; error: number };
