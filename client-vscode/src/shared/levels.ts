/** The CEFR scale, rounded and worded as the server does it. Scores run from 1 (A1) to 6 (C2). */

export const LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"] as const;
export type Level = (typeof LEVELS)[number];

/** Each HSK level's ceiling. Only Chinese text has one of these. */
const HSK_CEILINGS = { "HSK 1": 1.5, "HSK 2": 2, "HSK 3": 2.5, "HSK 4": 3.5, "HSK 5": 4, "HSK 6": 4.5, "HSK 7–9": 6.5 };
export type HskLevel = keyof typeof HSK_CEILINGS;
export const HSK_LEVELS = Object.keys(HSK_CEILINGS) as HskLevel[];

/** With an HSK target, `target` is the CEFR level that covers it. */
export interface Aim {
  target: Level;
  hskTarget?: HskLevel | null;
}

export function targetOf({ target, hskTarget }: Aim): Level | HskLevel {
  return hskTarget ?? target;
}

export const READERS: Record<Level, { name: string; canRead: string }> = {
  A1: { name: "Beginner", canRead: "very short sentences about familiar things" },
  A2: { name: "Elementary", canRead: "short, simple texts on everyday matters" },
  B1: { name: "Intermediate", canRead: "straightforward texts in plain language" },
  B2: { name: "Upper intermediate", canRead: "newspapers, reports and most work documents" },
  C1: { name: "Advanced", canRead: "long, complex or specialist texts" },
  C2: { name: "Proficient", canRead: "almost anything, however abstract or dense" },
};

export function scoreOf(level: Level): number {
  return LEVELS.indexOf(level) + 1;
}

/** The lowest score that is above the level. */
export function ceilingOf(level: Level | HskLevel): number {
  return level in HSK_CEILINGS ? HSK_CEILINGS[level as HskLevel] : scoreOf(level as Level) + 0.5;
}

export function levelOf(score: number): Level {
  return LEVELS.find((level) => score < ceilingOf(level)) ?? "C2";
}

/** Rounded down, so that 4.46 (B2) is never shown as 4.5 (C1). */
export function tenths(score: number): string {
  return (Math.floor(score * 10 + 1e-6) / 10).toFixed(1);
}

export function signed(delta: number): string {
  return Math.abs(delta) < 0.05 ? "0.0" : `${delta < 0 ? "−" : "+"}${Math.abs(delta).toFixed(1)}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
