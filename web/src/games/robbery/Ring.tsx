import { number } from "../../i18n/format";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Arrows } from "../common/Arrows";
import { PlayerName } from "../common/PlayerName";
import { namesOf, type ScreenProps } from "../common/screen";
import { Bubble } from "../common/Speech";
import type { RobberySeat, RobberyView, TableEvent } from "./schema";
import { OpenSlip, SlipArt } from "./Slip";
import { maySpeak, Said } from "./Statements";
import { story, text } from "./text";
import { gainers, isAttack, PILES } from "./view";

type Props = ScreenProps<RobberyView>;

const COLUMNS = 24;
const MOST_IN_THREE_ROWS = 10;

/** Chairs round the edge of a grid, so that no two can overlap: clockwise, from the middle of the near side. */
function chairs(count: number) {
  const side = count < 4 ? 0 : count > MOST_IN_THREE_ROWS ? 2 : 1;
  const near = Math.floor(count / 2) - side;
  const far = count - near - 2 * side;
  const span = COLUMNS / Math.max(far, 3);
  const middleRows = Math.max(side, 1);
  const chair = (row: number, column: number) => `${row} / ${column + 1} / auto / span ${span}`;
  const across = (row: number, seats: number) =>
    Array.from({ length: seats }, (_, index) => chair(row, (COLUMNS - seats * span) / 2 + index * span));
  const down = (column: number) => Array.from({ length: side }, (_, index) => chair(index + 2, column));

  const ring = [
    ...across(middleRows + 2, near).reverse(),
    ...down(0).reverse(),
    ...across(1, far),
    ...down(COLUMNS - span),
  ];
  const first = Math.floor(near / 2);
  return {
    ring: [...ring.slice(first), ...ring.slice(0, first)],
    middle: `2 / ${span + 1} / span ${middleRows} / span ${COLUMNS - 2 * span}`,
  };
}

/** Words in a bubble are only claimed. A slip of paper has been seen. */
function Evidence({ seat }: { seat: RobberySeat }) {
  return (
    <>
      {PILES.map((pile) => {
        const seen = seat.drew?.[pile] ?? seat.proven[pile];
        const claim = seat.claims[pile];
        if (seen)
          return (
            <span class="evidence">
              <span class="sr-only">{text().drew} </span>
              <OpenSlip slip={seen} />
            </span>
          );
        return (
          claim && (
            <span key={claim} class="claim one-line">
              <span class="sr-only">{text().claims} </span>
              {text().quoted(text().slips[claim])}
            </span>
          )
        );
      })}
    </>
  );
}

function Status({ view, players, waiting, seat }: Props & { seat: number }) {
  const { alive, eliminated_by = 0, backs } = view.seats[seat - 1] ?? {};
  if (!alive) return <span class="chair-status error">{text().outBy(namesOf(players)(eliminated_by))}</span>;
  if (gainers(view).includes(seat))
    return (
      <span class="chair-status">
        <Icon name="crown" /> {text().winner}
      </span>
    );
  if (view.over) return null;
  if (view.phase === "job_talk" && !waiting.includes(seat))
    return (
      <span class="chair-status">
        <Icon name="check" /> {text().ready}
      </span>
    );
  return backs ? <span class="chair-status">{text().backs(backs)}</span> : null;
}

function Middle({ view, drama }: { view: RobberyView; drama: TableEvent | undefined }) {
  return (
    <>
      {drama?.verb === "coin" ? (
        <span key={drama.n} class="coin">
          <Art name={drama.side} />
          <b>{text().sides[drama.side]}</b>
        </span>
      ) : (
        <span class="pot">
          <span class="pot-notes">
            <Art name="banknote" />
            <Art name="banknote" />
            <Art name="banknote" />
          </span>
          <b>
            <span class="sr-only">{text().pot} </span>
            {number(view.pot)}
          </b>
        </span>
      )}
      {view.table.map(({ weapon }) => (
        <span class="weapon dropped" role="img" aria-label={text().onTable(text().slips[weapon])}>
          <SlipArt slip={weapon} />
        </span>
      ))}
    </>
  );
}

/** The seats round the table, with this player's own nearest. `drama` is an attack that has just been made. */
export function Ring(props: Props & { drama: TableEvent | undefined; onSpeak: (target: number) => void }) {
  const { view, players, speech, drama, onSpeak } = props;
  const nameOf = namesOf(players);
  const { ring, middle } = chairs(view.players);
  const attack = drama && isAttack(drama) ? drama : undefined;
  return (
    <div class={classes("ring", view.players > MOST_IN_THREE_ROWS && "ring-crowded")} role="group" aria-label={text().ring}>
      <div class="felt" />
      <div class="ring-middle" style={{ gridArea: middle }}>
        <Middle view={view} drama={drama} />
      </div>
      {view.seats.map((state, index) => {
        const seat = index + 1;
        const gridArea = ring[(seat - (view.seat || 1) + view.players) % view.players];
        const look = classes(
          "chair",
          !state.alive && "chair-out",
          gainers(view).includes(seat) && "chair-won",
          !view.over && view.seats.some(({ threatens }) => threatens === seat) && "chair-threatened",
          attack?.target === seat && "chair-attacked",
        );
        return (
          <div key={seat} class={look} style={{ gridArea }} data-anchor={`seat-${seat}`}>
            <PlayerName seat={seat} player={players[index]} own={seat === view.seat} />
            <Evidence seat={state} />
            <Status {...props} seat={seat} />
            {!view.over && <Said seat={state} nameOf={nameOf} />}
            {maySpeak(props) && state.alive && seat !== view.seat && (
              <button type="button" class="chair-tap" aria-label={text().speakTo(nameOf(seat))} onClick={() => onSpeak(seat)}>
                <Icon name="chat" />
              </button>
            )}
            <span class="chair-weapons">
              {state.holding.map((weapon) => (
                <span class="weapon" role="img" aria-label={text().holds(story()[`the_${weapon}`])}>
                  <SlipArt slip={weapon} />
                </span>
              ))}
            </span>
            {!view.over && <Bubble words={speech[seat]} />}
          </div>
        );
      })}
      <Arrows arrows={attack ? [[`seat-${attack.seat}`, `seat-${attack.target}`]] : []} />
    </div>
  );
}
