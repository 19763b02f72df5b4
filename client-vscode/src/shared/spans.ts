/** Stretches of a document, as offsets that keep up with its edits. */

export interface Span {
  start: number;
  end: number;
}

export interface Edit {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

/** Nothing if the edit cut across one of its ends, or removed it. */
export function follow({ start, end }: Span, { rangeOffset, rangeLength, text }: Edit): Span | undefined {
  const editEnd = rangeOffset + rangeLength;
  const growth = text.length - rangeLength;
  if (editEnd <= start) return { start: start + growth, end: end + growth };
  if (rangeOffset >= end) return { start, end };
  return start <= rangeOffset && editEnd <= end && start < end + growth ? { start, end: end + growth } : undefined;
}
