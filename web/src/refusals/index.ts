// The server's refusals, in the player's words.
import { site } from "../app/site";
import { catalogue } from "../i18n/catalogue";
import type { Person, Refused } from "../link/protocol";
import * as en from "./en";

const text = catalogue("refusals", en);

/** `ofGame` words a game's own codes. One without words keeps the server's English, which names cause and place. */
export function explain({ code, message, by }: Refused, people: Person[] = [], ofGame = {}): string {
  const t = text();
  const first = by && people.find((person) => person.seat === by);
  if (code === "too_late" && first) return t.tooLate(first.name);
  return ({ ...t.codes, ...site?.text().refusals, ...ofGame } as Record<string, string>)[code] ?? t.other(message);
}
