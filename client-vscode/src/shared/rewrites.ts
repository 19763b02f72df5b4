import type { Rewrite } from "./protocol";

/** A title is the action, a colon and the gain. */
export function partsOf({ title }: Pick<Rewrite, "title">): { action: string; gain: string } {
  const colon = title.lastIndexOf(": ");
  return { action: title.slice(0, colon), gain: title.slice(colon + 2) };
}

type Offer = Pick<Rewrite, "title" | "shown">;

/** The rewrite that the user chose, among those for the text as it is now. Nothing if in doubt. */
export function findAgain<Fresh extends Offer>(chosen: Offer, offered: Offer[], fresh: Fresh[]): Fresh | undefined {
  const isAlike = (other: Offer) => partsOf(other).action === partsOf(chosen).action;
  const alike = fresh.filter(isAlike);
  const isOnlyOne = alike.length === 1 && offered.filter(isAlike).length === 1;
  return fresh.find(({ shown }) => shown === chosen.shown) ?? (isOnlyOne ? alike[0] : undefined);
}
