// The cards of You Can't Win, laid out as they are printed. A card is as wide as --card-width.
import { isGentle } from "../../../i18n/catalogue";
import { Art } from "../../../ui/Art";
import { classes } from "../../../ui/classes";
import "./card.css";
import type { DeckCard } from "../schema";
import { motifOf } from "./motif";
import { ruleParts, type Worded } from "./rule";
import { text } from "./text";

export type Loot = Pick<DeckCard, "number" | "name" | "flavour" | "art"> & Worded;

/** A long text gets smaller type, so that it fills the same space. */
const shrink = (words: string, fits: number) => ({ "--shrink": Math.min(1, Math.sqrt(fits / words.length)) });
const shrinkLine = (line: string, fits: number) => ({ "--shrink": Math.min(1, fits / line.length) });

/** A loot card, or a gun when there is no `loot`. A `brief` card is too small for words and leaves them out. */
export function Card({ loot, brief }: { loot?: Loot; brief?: boolean }) {
  const name = loot ? loot.name : text().gun;
  const [subject, verdict] = loot ? ruleParts(loot) : [text().gunRule];
  const drawing = loot ? motifOf(loot) : isGentle() ? "soaker" : "gun";
  return (
    <span class={classes("card", !loot && "card-gun", Boolean(loot?.flavour) && "card-flavoured", brief && "card-brief")}>
      {loot && (
        <b class="card-number" style={shrinkLine(String(loot.number), 2.3)}>
          {loot.number}
        </b>
      )}{" "}
      {drawing && <Art name={drawing} />}
      {loot?.flavour && (
        <i class="card-flavour" style={shrink(loot.flavour, 40)}>
          {loot.flavour}
        </i>
      )}{" "}
      <span class="card-name" style={shrink(name, 15)}>
        <span>{name}</span>
      </span>{" "}
      <span class="card-rule">
        <span style={shrink(subject, verdict ? 14 : 22)}>{subject}</span>
        {verdict && (
          <span class="card-verdict" style={shrinkLine(verdict, 13)}>
            {" "}
            {verdict}
          </span>
        )}
      </span>
    </span>
  );
}

export const CardBack = () => (
  <span class="card card-back">
    <Art name="back" />
  </span>
);
