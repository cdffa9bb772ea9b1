import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { list } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { announce } from "../../ui/notices";
import { Tip, useHint } from "../common/Advice";
import { Arrows } from "../common/Arrows";
import { Headline, Verdict } from "../common/Headline";
import { Keepsakes } from "../common/Keepsakes";
import { type NameOf, namesOf, type ScreenProps } from "../common/screen";
import { useSound } from "../common/sound";
import { LatestWords } from "../common/Speech";
import { Stage } from "../common/Stage";
import { text as commonText } from "../text";
import "./cantwin.css";
import { Debrief, LastTurn } from "./Debrief";
import { Felt } from "./Felt";
import { guideTip, withLessons } from "./guide";
import { type Choice, choicesOf, Hand, isAiming } from "./Hand";
import { ReviewOffer } from "./review/ReviewOffer";
import type { CantWinView } from "./schema";
import { Stacks } from "./Stacks";
import { placesOnFelt, useStaging, viewAt } from "./staging";
import { type Beat, tellStory, verdictSentence } from "./story";
import { story, text } from "./text";
import { lootOf, numberOf } from "./view";

type Props = ScreenProps<CantWinView>;

const MOST_IN_A_PHONE_ROW = 6;

function prompt({ view, waiting, tv, replay }: Props, nameOf: NameOf): string {
  if (view.phase === "deal") return text().dealing;
  if (tv && view.phase === "pick" && waiting.length === view.players) return text().allPick;
  if (view.legal.length === 0 || replay)
    return (view.phase === "discard" ? text().othersDiscard : commonText().waitingFor)(list(waiting.map(nameOf)));
  if (isAiming(view)) return text().aimNow;
  return view.phase === "discard" ? text().discardNow : text().pickNow;
}

function eyebrow(view: CantWinView, beat: Beat | undefined): string {
  if (view.phase === "deal" || view.phase === "discard") return text().beforePlay;
  const turn = beat ? beat.turn + 1 : view.turn;
  return turn > view.turn_count ? story().the_end : story().turn(turn, view.turn_count);
}

/** A screen reader gets each reveal at once and whole, to read at its own pace, and then what is asked. */
function useNarration(props: Props, beats: Beat[], nameOf: NameOf) {
  const { view } = props;
  const told = useRef(beats.length);
  useEffect(() => {
    const news = beats.slice(told.current).map(({ sentence }) => sentence);
    told.current = beats.length;
    announce([...news, view.over ? verdictSentence(view, nameOf) : prompt(props, nameOf)].join(" "));
  }, [view.phase, view.turns.length, props.replay && view.awaited.length]);
}

function Result({ view, pacing, nameOf }: Props & { nameOf: NameOf }) {
  const won = view.winners.length > 0;
  const { jokes } = text();
  // Every screen at the table tells the same joke.
  const joke = jokes[view.seats.flatMap(({ stack }) => stack).reduce((sum, card) => sum + card, 0) % jokes.length];
  const remark = won ? text().wonRemark : (joke ?? "");
  return <Verdict won={won} title={verdictSentence(view, nameOf)} remark={remark} onShown={pacing?.onResult} />;
}

export function CantWin(props: Props) {
  const { view, tv, replay } = props;
  const nameOf = namesOf(props.players);
  const guided = props.guided && view.seat > 0;
  const told = tellStory(view, nameOf);
  const beats = guided ? withLessons(view, told) : told;
  const { beat, moving, shown, next, skip } = useStaging(props, beats);
  const staged = { ...props, view: viewAt(view, beat) };
  useNarration(props, beats, nameOf);
  useSound(view.turns.length === 0 && "deal", view.phase === "deal");

  const [touch, setTouch] = useState<{ key?: string; decision: number }>();
  const choices = choicesOf(view, nameOf);
  const touched = choices.find(({ key }) => touch?.decision === view.decision && key === touch.key);
  const onTouch = (choice?: Choice) => setTouch({ key: choice?.key, decision: view.decision });
  const intended = touched && !props.frozen && view.legal.includes(touched.move) && touched.move;
  useLayoutEffect(() => {
    if (intended) props.intend?.(intended);
  }, [intended]);
  const { hint, dropHint, hintButton } = useHint(props, ({ move }) =>
    onTouch(choices.find((choice) => choice.move === move)),
  );
  const onPlay = ({ move }: Choice) => {
    dropHint();
    skip();
    void props.move(move);
  };

  const hinted = hint && choices.find(({ move }) => move === hint.move);
  const hintReason = hint && story().why({ ...hint, value: numberOf(view, hint.value) }, nameOf);
  const guidance = guided && (beat ? beat.lesson : guideTip(view, Boolean(touched)));
  const tip = hinted ? `${hinted.action}: ${hintReason}` : guidance;
  const tipBox = tip && !tv && (
    <Tip onClose={hinted && dropHint} onNext={beat?.lesson ? next : undefined}>
      {tip}
    </Tip>
  );
  const finished = view.over && !beat;
  const columns = {
    "--seats": view.players,
    "--phone-row": Math.ceil(view.players / (view.players > MOST_IN_A_PHONE_ROW ? 2 : 1)),
  };

  return (
    <Stage tv={tv} players={props.players} class="cant-win">
      {finished ? (
        <Result {...props} nameOf={nameOf} />
      ) : (
        <Headline eyebrow={eyebrow(view, beat)} title={beat?.brief ?? beat?.sentence ?? prompt(props, nameOf)}>
          {moving && !tv && <Button icon="next" label={text().skip} onClick={skip} />}
        </Headline>
      )}
      {view.over && tipBox}
      <div
        class={classes(
          "board",
          view.players > MOST_IN_A_PHONE_ROW && "board-crowded",
          (finished || beat?.turn === view.turn_count) && "board-ending",
        )}
        style={columns}
      >
        <Felt {...props} places={placesOnFelt(view, shown, beat)} live={!beat} />
        <LatestWords {...props} />
        {finished && !tv && props.afterGame}
        {view.turns.length === 0 && !props.guided && !replay && <p class="goal">{text().goal}</p>}
        <Stacks {...staged} threatened={(!isAiming(view) && lootOf(view, touched?.card)?.bars) || []} />
        <Arrows arrows={beat?.arrows ?? []} />
      </div>
      {!moving && !view.over && <LastTurn beats={beats} turn={view.turns.length - 1} tv={tv} />}
      {finished && !tv && !replay && props.gameId && <Keepsakes gameId={props.gameId} />}
      {!tv && (finished || (replay && view.seat > 0 && !view.over)) && <ReviewOffer {...props} />}
      {finished && (tv ? props.afterGame : <Debrief view={view} beats={beats} nameOf={nameOf} />)}
      {view.seat > 0 && !view.over && (
        <div class="dock">
          {tipBox}
          {/* A learner who picked now would run ahead of the guide. */}
          {!(guided && beat) && (
            <Hand
              {...staged}
              nameOf={nameOf}
              choices={choices}
              touched={touched}
              onTouch={onTouch}
              onPlay={onPlay}
              tools={hintButton}
            />
          )}
        </div>
      )}
    </Stage>
  );
}
