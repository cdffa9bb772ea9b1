// What each move was worth, given what its player knew: see docs/protocol.md.
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../../app/api";
import { useFetched } from "../../../app/fetched";
import { number } from "../../../i18n/format";
import { classes } from "../../../ui/classes";
import { Select } from "../../../ui/fields";
import { NotFetched } from "../../common/NotFetched";
import { namesOf, type ScreenProps, seatsOf } from "../../common/screen";
import type { Source } from "../../common/steps";
import type { CantWinView, GameReview, ReviewedDecision, ReviewedMove } from "../schema";
import { cardLabel, moveInWords } from "../story";
import { text as gameText } from "../text";
import "./review.css";
import { text } from "./text";

/** It may wait behind others' work on the server. */
const PATIENCE_MS = 25_000;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The latest one, so that stepping through a replay asks only once. */
let kept: { game: unknown; review: GameReview } | undefined;

async function fetchReview({ gameId, record }: Source, seat: number): Promise<GameReview> {
  const game = record ?? gameId;
  if (kept && kept.game === game && kept.review.seat === seat) return kept.review;
  const upload = record && { method: "POST", headers: { "Content-Type": "application/json" }, body: record };
  const path = `api/${record ? "" : `games/${gameId}/`}review?seat=${seat}`;
  const review = (await (await request(path, { ...upload, patience: PATIENCE_MS })).json()) as GameReview;
  kept = { game, review };
  return review;
}

const points = ({ loss }: ReviewedDecision) => number(100 * loss, TENTHS);

function when({ turn, phase }: ReviewedDecision): string {
  if (phase === "discard") return text().discard;
  return phase === "aim" ? text().aim(gameText().inTurn(turn)) : gameText().inTurn(turn);
}

function judgement(decision: ReviewedDecision): string {
  const { moves, played, loss } = decision;
  if (moves[0]?.chance === 0) return text().hopeless;
  if (loss === 0) return text().best;
  return moves.some(({ move, within_noise }) => move === played && within_noise)
    ? text().asGood
    : text().cost(points(decision));
}

function Decision({ decision, worst, view }: { decision: ReviewedDecision; worst: boolean; view: CantWinView }) {
  const best = decision.moves[0]?.chance || 1;
  // A target is named by its card, as it is on the button that shoots it.
  const inWords = ({ move, card }: ReviewedMove) => moveInWords(view, move, () => cardLabel(view, card ?? undefined));
  return (
    <section class={classes("review-decision", worst && "review-worst")}>
      <h4>{when(decision)}</h4>
      <ul>
        {decision.moves.map((move, rank) => (
          <li class={classes(move.move === decision.played && "review-played")} style={{ "--share": move.chance / best }}>
            <span>
              {inWords(move)} {move.move === decision.played && <em>{text().played}</em>}{" "}
              {rank > 0 && move.within_noise && <small>{text().close}</small>}
            </span>
            <b>{number(move.chance, { style: "percent", ...TENTHS })}</b>
          </li>
        ))}
      </ul>
      <p>{judgement(decision)}</p>
    </section>
  );
}

/** All of a seat's decisions once the game is over, and in the midst of a replay the one at hand. */
export function Review({ view, players, gameId, record }: ScreenProps<CantWinView>) {
  const [chosenSeat, chooseSeat] = useState(1);
  const seat = view.seat || chosenSeat;
  const { value: review, refusal } = useFetched(() => fetchReview({ gameId, record }, seat), [gameId, record, seat]);
  const worst = review?.decisions[review.worst ?? -1];
  const isAtHand = ({ phase, turn }: ReviewedDecision) => phase === view.phase && (turn || 1) === view.turn;

  // The button that opened it is gone, and took the focus with it.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section class="review panel">
      <h3 ref={title} tabIndex={-1}>
        {text().title}
      </h3>
      {view.seat === 0 && (
        <Select
          label={text().whose}
          value={String(seat)}
          options={Object.fromEntries(seatsOf(view).map((other) => [other, namesOf(players)(other)]))}
          onChange={(chosen) => chooseSeat(Number(chosen))}
        />
      )}
      <p role="status">
        {review && <b>{worst ? text().worst(when(worst), points(worst)) : text().flawless}</b>}
        {refusal?.code === "not_over" ? text().notOver : !review && !refusal && text().weighing}
      </p>
      {refusal?.code !== "not_over" && <NotFetched refusal={refusal} />}
      {review?.decisions
        .filter((decision) => view.over || isAtHand(decision))
        .map((decision) => <Decision decision={decision} worst={decision === worst} view={view} />)}
      {review && view.over && <p class="hint">{text().why}</p>}
    </section>
  );
}
