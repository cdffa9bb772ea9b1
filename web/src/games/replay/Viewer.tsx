import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../app/fetched";
import { currentQuery } from "../../app/router";
import { useGentle } from "../../i18n/gentle";
import type { StepPage } from "../../link/protocol";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { GameScreen, screensOf, useScreens } from "..";
import { NotFetched } from "../common/NotFetched";
import { fetchSteps, type Source } from "../common/steps";
import { text } from "../text";
import "./replay.css";

const STEPS_IN_A_PAGE = 200;
const ARROW_KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const IDLE = {
  tv: false,
  frozen: false,
  guided: false,
  replay: true,
  speech: {},
  afterGame: null,
  ready: () => undefined,
  move: () => Promise.resolve(false),
};

/** The view of `seat` after `step` moves. Until it has been fetched, that seat's view from before stays. */
function useStep(source: Source, opening: StepPage, seat: number, step: number) {
  const from = step - (step % STEPS_IN_A_PAGE);
  const isOpening = seat === opening.seat && from === opening.from;
  const { value, refusal } = useFetched(isOpening ? undefined : () => fetchSteps(source, seat, from), [seat, from]);

  // One step forward is staged as it was at the table. Any other jump takes a new screen, which stages nothing.
  const shown = useRef({ view: opening.steps[0]?.view, step: 0, take: 0 });
  const view = (isOpening ? opening : value)?.steps[step - from]?.view;
  const before = shown.current;
  if (view && view !== before.view)
    shown.current = {
      view,
      step,
      take: before.take + (step === before.step + 1 && seat === before.view?.seat ? 0 : 1),
    };
  // Another seat's view would show its secrets under this seat's name.
  return { ...shown.current, view: shown.current.view?.seat === seat ? shown.current.view : undefined, refusal };
}

/** Steps through a finished game, from any seat's view. `opening` is its first page, as a spectator saw it. */
export function Viewer({ source, opening }: { source: Source; opening: StepPage }) {
  const [seat, setSeat] = useState(0);
  const [step, setStep] = useState(0);
  const { view, take, step: shownStep, refusal } = useStep(source, opening, seat, step);
  // A game that did not ask for it leaves the player the wording of the room that they come from.
  useGentle(opening.gentle || currentQuery().has("gentle") || undefined);
  useScreens(opening.game);
  const drawn = screensOf(opening.game);
  const last = opening.count - 1;
  const players = opening.names.map((name, index) => ({
    name: name ?? text().seatName(index + 1),
    bot: false,
    away: false,
  }));
  const go = (by: number) => setStep((now) => Math.max(0, Math.min(last, now + by)));

  useLayoutEffect(() => {
    const onKey = ({ key, target, altKey, metaKey }: KeyboardEvent) => {
      if (!altKey && !metaKey && !(target as Element).matches("input, select")) go(ARROW_KEYS[key] ?? 0);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <>
      <div class="replay-controls">
        <div class="replay-steps" data-repeats>
          <Button icon="back" label={text().previous} disabled={step === 0} onClick={() => go(-1)} />
          <input
            type="range"
            aria-label={text().stepSlider}
            aria-valuetext={text().step(step, last)}
            max={last}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          <Button kind="primary" icon="next" label={text().next} disabled={step === last} onClick={() => go(1)} />
        </div>
        <b>{text().step(step, last)}</b>
        <Select
          label={text().seenBy}
          value={String(seat)}
          options={Object.fromEntries([text().spectator, ...players.map(({ name }) => name)].entries())}
          onChange={(chosen) => setSeat(Number(chosen))}
        />
      </div>
      <NotFetched refusal={refusal} />
      <div class="replay-view" data-step={drawn && shownStep} data-seat={drawn && view?.seat}>
        {view && <GameScreen key={take} {...IDLE} {...source} view={view} players={players} waiting={view.awaited} />}
      </div>
    </>
  );
}
