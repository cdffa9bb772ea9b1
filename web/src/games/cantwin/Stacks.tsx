import { classes } from "../../ui/classes";
import { Card } from "./cards/Card";
import { ruleParts, ruleSubject } from "./cards/rule";
import { PlayerName } from "../common/PlayerName";
import { namesOf, type ScreenProps } from "../common/screen";
import type { CantWinView } from "./schema";
import { causes, ruleAnchor } from "./story";
import { story, text } from "./text";
import { lootOf, topOf } from "./view";

const MOST_QUOTED = 2;

/** The sign for "can't win". */
export const BarSign = () => (
  <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={text().cantWin}>
    <path d="M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M6 6l12 12" stroke-width="3" />
  </svg>
);

/** Of many cards only the first are quoted, since the stacks show all their rules. */
export const barredBy = (view: CantWinView, cards: number[]) => text().barredBy(causes(view, cards, MOST_QUOTED));

function RuleBand({ view, card }: { view: CantWinView; card: number }) {
  const loot = lootOf(view, card);
  return loot ? (
    <li class="band" data-anchor={ruleAnchor(card)}>
      <b>{loot.number}</b> {ruleParts(loot)[1] && <BarSign />} {ruleSubject(loot)}
    </li>
  ) : null;
}

/** Each seat's top number, and every rule in force. `threatened` are the cards that a touched card names. */
export function Stacks({ view, players, threatened }: ScreenProps<CantWinView> & { threatened: number[] }) {
  return (
    <ol class="stacks" aria-label={text().stacks}>
      {view.seats.map(({ stack, barred_by, result }, index) => {
        const top = topOf(stack);
        const own = index + 1 === view.seat;
        return (
          <li
            key={index}
            class={classes("pile", !own && top !== undefined && threatened.includes(top) && "pile-threatened")}
          >
            <PlayerName seat={index + 1} player={players[index]} own={own} />
            <div class={classes("pile-top", barred_by.length > 0 && "pile-barred")}>
              {top && <Card key={top} loot={lootOf(view, top)} brief />}
            </div>
            {top ? (
              <ul class="bands">
                {[...stack].reverse().map((card) => (
                  <RuleBand key={card} view={view} card={card} />
                ))}
              </ul>
            ) : (
              <p class="pile-note muted">{text().emptyStack}</p>
            )}
            {result === "gun" && <p class="pile-note error">{story().ended_on_gun(namesOf(players)(index + 1))}</p>}
            {barred_by.length > 0 && <p class="pile-note error">{barredBy(view, barred_by)}</p>}
          </li>
        );
      })}
    </ol>
  );
}
