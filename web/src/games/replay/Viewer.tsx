import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGentle } from "../../i18n/gentle";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { toast } from "../../ui/notices";
import { GameScreen } from "..";
import { fetchSteps, type Source, type StepPage } from "../common/steps";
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

/** The view of `seat` after `step` moves. Until it has been fetched, the one that was shown before stays. */
function useStep(source: Source, opening: StepPage, seat: number, step: number) {
  const [page, setPage] = useState(opening);
  const from = step - (step % STEPS_IN_A_PAGE);
  useEffect(() => {
    if (page.seat === seat && page.from === from) return;
    let wanted = true;
    fetchSteps(source, seat, from).then(
      (fetched) => wanted && setPage(fetched),
      () => toast(text().notFetched, "refusal"),
    );
    return () => {
      wanted = false;
    };
  }, [seat, from]);

  // One step forward is staged as it was at the table. Any other jump takes a new screen, which stages nothing.
  const shown = useRef({ view: opening.steps[0]?.view, step: 0, take: 0 });
  const view = page.seat === seat ? page.steps[step - page.from]?.view : undefined;
  const before = shown.current;
  if (view && view !== before.view)
    shown.current = {
      view,
      step,
      take: before.take + (step === before.step + 1 && seat === before.view?.seat ? 0 : 1),
    };
  return shown.current;
}

/** Steps through a finished game, from any seat's view. `opening` is its first page, as a spectator saw it. */
export function Viewer({ source, opening }: { source: Source; opening: StepPage }) {
  const [seat, setSeat] = useState(0);
  const [step, setStep] = useState(0);
  const { view, take, step: shownStep } = useStep(source, opening, seat, step);
  // A game that did not ask for it leaves the player the wording of the room that they come from.
  useGentle(opening.gentle || undefined);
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
      <div class="replay-view" data-step={shownStep} data-seat={view?.seat}>
        {view && <GameScreen key={take} {...IDLE} {...source} view={view} players={players} waiting={view.awaited} />}
      </div>
    </>
  );
}
