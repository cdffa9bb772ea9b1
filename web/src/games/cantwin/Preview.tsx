import { list } from "../../i18n/format";
import { ruleSentence } from "./cards/rule";
import { type NameOf, seatsOf } from "../common/screen";
import type { CantWinView, CardId } from "./schema";
import { barredBy } from "./Stacks";
import { story, text } from "./text";
import { lootOf, numberOf, topOf } from "./view";

const MOST_NUMBERS = 12;

export const barsOn = (view: CantWinView, card: CardId) => view.barred.find((barred) => barred.card === card)?.by ?? [];

/** What a touched card would do to others, and what the stacks do to it. */
export function Preview({ view, card, nameOf }: { view: CantWinView; card: CardId; nameOf: NameOf }) {
  const loot = lootOf(view, card);
  if (!loot) return <p>{text().gunPreview}</p>;

  const numbers = (cards: number[]) => {
    const sorted = cards.map((each) => numberOf(view, each)).sort((one, other) => one - other);
    return sorted.length > MOST_NUMBERS
      ? [...sorted.slice(0, MOST_NUMBERS - 2), text().more(sorted.length - MOST_NUMBERS + 2)]
      : sorted;
  };
  const seen = [...view.turns.flat().map((play) => play.card), ...view.hand, view.pick, view.discard];
  const ranks = loot.ranks.map((rank) => text().ranks[rank]);
  const knocksOut = [...numbers(loot.bars.filter((named) => !seen.includes(named))), ...ranks];
  const tops = seatsOf(view).flatMap((seat) => {
    const top = topOf(view.seats[seat - 1]?.stack);
    return top && seat !== view.seat && loot.bars.includes(top)
      ? story().owned(nameOf(seat), String(numberOf(view, top)))
      : [];
  });
  const own = numbers(loot.bars.filter((named) => view.hand.includes(named)));
  const bars = [...tops, ...(own.length > 0 ? [text().yourOwn(list(own))] : []), ...ranks];
  const barred = barsOn(view, card);

  return (
    <>
      <p>
        <b>
          {loot.number} {loot.name}: {ruleSentence(loot)}
        </b>
      </p>
      <p>
        {knocksOut.length > 0 ? text().wouldKnockOut(list(knocksOut)) : text().knocksOutNothing}{" "}
        {bars.length > 0 && text().wouldBar(list(bars))}
      </p>
      {barred.length > 0 && <p class="error">{barredBy(view, barred)}</p>}
    </>
  );
}
