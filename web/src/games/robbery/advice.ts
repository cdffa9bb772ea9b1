// The words of the guide and of hints.
import type { Hint } from "../common/Advice";
import { type NameOf, reasonSentence } from "../common/screen";
import { sharesSentence } from "./news";
import { text } from "./text";
import type { Pile, RobberyView, Slip, Weapon } from "./view";

export function offeredShares(hint: Hint | undefined): number[] | undefined {
  const [verb, ...shares] = hint?.move?.split(" ") ?? [];
  return verb === "offer" ? shares.map(Number) : undefined;
}

function hintedMove(view: RobberyView, hint: Hint, nameOf: NameOf): string {
  const { advice, slips, show, grab, theWeapon } = text();
  const [verb, word = ""] = hint.move?.split(" ") ?? [];
  switch (verb) {
    case "claim":
      return advice.claim(slips[word as Slip]);
    case "show":
      return show[word as Pile];
    case "take":
      return grab(theWeapon[word as Weapon]);
    case "shoot":
    case "stab":
      return advice.attack(nameOf(Number(word)));
    case "offer":
      return advice.offer(sharesSentence(view, offeredShares(hint) ?? [], nameOf));
    case "back":
      return advice.back(Number(word));
    case "unback":
      return text().unback;
    default:
      return view.weapon ? advice.wait : text().doneTalking;
  }
}

export const hintSentence = (view: RobberyView, hint: Hint, nameOf: NameOf) =>
  `${hintedMove(view, hint, nameOf)}: ${reasonSentence(text().reasons, hint, nameOf)}`;

/** What the guide of a first game says now. It follows what is public, so that it is the same for the unarmed. */
export function guideTip(view: RobberyView, seen: Pile[], isReady: boolean): string | undefined {
  const { guide } = text();
  const own = view.seats[view.seat - 1];
  if (!own?.alive) return undefined;
  if (!view.weapon) {
    if (isReady) return undefined;
    if (own.claims.job ?? own.proven.job) return guide.ready;
    return seen.includes("job") ? guide.claim : guide.job;
  }
  if (view.legal.some((move) => move.startsWith("take"))) return guide.grab;
  if (own.backs) return guide.agree;
  return seen.includes("weapon") ? guide.offer : guide.weapon;
}
