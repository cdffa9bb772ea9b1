import { classes } from "../../ui/classes";
import { Card, CardBack } from "./cards/Card";
import { PlayerName } from "../common/PlayerName";
import type { ScreenProps } from "../common/screen";
import { Bubble } from "../common/Speech";
import type { CantWinView } from "./schema";
import type { Place } from "./staging";
import { cardAnchor } from "./story";
import { text } from "./text";
import { lootOf } from "./view";

/** The middle of the table: a place for each seat's card. */
export function Felt({
  view,
  players,
  waiting,
  speech,
  places,
  live,
}: ScreenProps<CantWinView> & { places: Place[]; live: boolean }) {
  const quiet = !view.over && places.every(({ card }) => !card || card === "face down");
  const justDealt = view.phase !== "deal" && view.turns.length === 0;
  return (
    <ol class={classes("felt places", quiet && "places-quiet", justDealt && "places-dealt")} aria-label={text().table}>
      {places.map(({ card, mark }, index) => {
        const seat = index + 1;
        const thinking = live && waiting.includes(seat);
        return (
          <li key={seat} class={classes("place", mark && `place-${mark}`)} style={{ "--order": index }}>
            <PlayerName seat={seat} player={players[index]} own={seat === view.seat} />
            <div class="place-card" data-anchor={cardAnchor(seat)}>
              {card === "face down" ? <CardBack /> : card && <Card key={card} loot={lootOf(view, card)} />}
              {card === "face down" && <span class="sr-only">{text().picked}</span>}
              {thinking && (
                <span class="place-thinking" role="img" aria-label={text().thinking}>
                  •••
                </span>
              )}
              {mark && (
                <b key={mark} class="place-mark">
                  {text().marks[mark]}
                </b>
              )}
            </div>
            <Bubble words={speech[seat]} />
          </li>
        );
      })}
    </ol>
  );
}
