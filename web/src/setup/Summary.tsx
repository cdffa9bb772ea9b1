import { gameNamed } from "../games";
import { number } from "../i18n/format";
import type { GameDescription, Options, Room } from "../link/protocol";
import { sumOf } from "./amountFields";
import { type Field, fieldsOf, isBasic, useDescribed } from "./described";
import { text } from "./text";

function inWords({ key, label, given, choices }: Field): string {
  const t = text();
  if (Array.isArray(given)) return `${label}: ${sumOf(given)}`;
  if (typeof given === "boolean") return `${label}: ${given ? t.yes : t.no}`;
  if (typeof given === "number") return `${label}: ${key === "clock" ? t.duration(given) : number(given)}`;
  return `${label}: ${choices[String(given)]}`;
}

/** The version's name, and what it does unless house rules may overrule that. */
function version({ given, default: usual, choices, why }: Field, overruled: boolean): string {
  const preset = String(given ?? usual);
  return overruled || !why ? `${choices[preset]}.` : `${choices[preset]}: ${why[preset]}`;
}

/** A table's rules in a class, with no version's name. A usual rule that is switched off is named only `inFull`. */
export function rulesOfTable(game: GameDescription, options: Options, { inFull = false } = {}): string[] {
  const { tableRules = [] } = gameNamed(game.name);
  return fieldsOf(game, options)
    .filter(({ key }) => key !== "preset")
    .flatMap((field) => {
      const given = field.given ?? field.default ?? undefined;
      const told = tableRules.includes(field.key) ? inFull || given !== false : field.given !== undefined;
      return told ? inWords({ ...field, given }) : [];
    });
}

/**
 * What sets a room's game apart.
 * `inPlay` leaves out the version and the clock, and says nothing without house rules, or on a class's TV.
 */
export function Summary({ room, inPlay }: { room: Room; inPlay?: boolean }) {
  const described = useDescribed(room.game);
  if (room.table)
    return described && !inPlay ? <p class="hint">{rulesOfTable(described, room.options ?? {}).join(" · ")}</p> : null;
  const fields = described ? fieldsOf(described, room.options ?? {}) : [];
  const rules = fields.filter((field) => !isBasic(field) && field.given !== undefined).map(inWords);
  if (inPlay && rules.length === 0) return null;
  const basics = fields
    .filter((field) => isBasic(field) && !inPlay)
    .map((field) => (field.key === "preset" ? version(field, rules.length > 0) : field.given && `${inWords(field)}.`));
  return (
    <p class="hint">
      {[...basics, room.own_deck && described?.uses_deck && text().ownDeck].filter(Boolean).join(" ")}{" "}
      {rules.length > 0 && <b>{text().moreOptions}:</b>} {rules.join(" · ")}
    </p>
  );
}
