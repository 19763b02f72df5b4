/** The badges that an editor already shows. It moves them along with edits, and so does this record. */
import type { Edit } from "./spans";

export interface Mark {
  /** The offset of the sentence's end. */
  end: number;
  look: string;
}

export class Painted {
  private marks: Mark[] | undefined;

  /** False if the editor shows exactly these already. */
  replace(marks: Mark[]): boolean {
    const isNew = JSON.stringify(marks) !== JSON.stringify(this.marks);
    this.marks = marks;
    return isNew;
  }

  forget(): void {
    this.marks = undefined;
  }

  follow({ rangeOffset, rangeLength, text }: Edit): void {
    const editEnd = rangeOffset + rangeLength;
    // Where the editor puts a badge whose place was edited is its own affair.
    if (this.marks?.some(({ end }) => rangeOffset <= end && end <= editEnd)) this.forget();
    const growth = text.length - rangeLength;
    this.marks = this.marks?.map(({ end, look }) => ({ end: end > editEnd ? end + growth : end, look }));
  }
}
