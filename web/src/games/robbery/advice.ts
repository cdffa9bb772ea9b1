// The words of hints.
import type { Hint } from "../../link/protocol";
import type { NameOf } from "../common/screen";
import { sharesSentence } from "./news";
import type { RobberyView, Slip, Weapon } from "./schema";
import { story, text } from "./text";
import type { Pile } from "./view";

export function offeredShares(hint: Hint | undefined): number[] | undefined {
  const [verb, ...shares] = hint?.move?.split(" ") ?? [];
  return verb === "offer" ? shares.map(Number) : undefined;
}

function hintedMove(view: RobberyView, hint: Hint, nameOf: NameOf): string {
  const { advice, slips, show, grab } = text();
  const [verb, word = ""] = hint.move?.split(" ") ?? [];
  switch (verb) {
    case "claim":
      return advice.claim(slips[word as Slip]);
    case "show":
      return show[word as Pile];
    case "take":
      return grab(story()[`the_${word as Weapon}`]);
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
  `${hintedMove(view, hint, nameOf)}: ${story().why(hint, nameOf)}`;
