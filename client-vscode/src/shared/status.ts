/** The words of the status bar. */
import { plural, READERS, signed, targetOf, tenths } from "./levels";
import type { Summary, Writer } from "./protocol";

export const EXCLUDED = "The project's configuration excludes this file.";

export function statusText(summary: Summary): string {
  const { level, hsk, score, delta, verdict, since, skipped, writer } = summary;
  if (skipped) return "Excluded";
  if (writer) return writer.score === null ? "No writing level" : `Writing ${writer.level} (${tenths(writer.score)})`;
  const parts = [level && score !== null ? `${level} (${tenths(score)})` : "No level", ...(hsk ? [hsk] : []), `target ${targetOf(summary)}`];
  if (delta !== null && signed(delta) !== "0.0") {
    parts.push([signed(delta), ...(verdict === "no clear change" ? [] : [verdict]), "since", since].join(" "));
  }
  return parts.join(" · ");
}

export function statusDetails(summary: Summary): string[] {
  if (summary.skipped) return [EXCLUDED];
  if (summary.writer) return writerDetails(summary.writer);
  const { level, delta, verdict, sentences, hardSentences, unratedSentences } = summary;
  const lines = [
    level ? `This document is ${level} (${READERS[level].name.toLowerCase()}).` : "No sentence has a level.",
    ...(summary.levelNote ? [summary.levelNote] : []),
    `Hard for ${targetOf(summary)} readers: ${hardSentences.toLocaleString("en")} of ${plural(sentences, "sentence")}.`,
  ];
  if (!summary.complete) lines.push("Isoline is still reading.");
  else if (unratedSentences) lines.push(`${plural(unratedSentences, "sentence")} could not be graded.`);
  if (delta !== null && verdict) lines.push(`Since ${summary.since}: ${verdict} (${signed(delta)}).`);
  return [...lines, ...summary.problems];
}

function writerDetails({ strengths, weaknesses, unratedBecause }: Writer): string[] {
  if (unratedBecause) return [`No writing level: ${unratedBecause}`];
  return [...strengths, ...weaknesses, "This is an estimate: not for grades or placement."];
}
