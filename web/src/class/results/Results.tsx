// The results, one screen at a time.
import "./results.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameChoice, Plots } from "../../link/protocol";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Toggle } from "../../ui/fields";
import { subjectOf } from "../subject";
import type { ClassProps } from "../Teacher";
import { caveatsOf, gamesToPlot, hasHollowDots, isMixed } from "./caveats";
import { chartsOf, inParts, screensOf } from "./charts";
import { DotPlot, Legend } from "./DotPlot";
import { GameList, inOrder } from "./GameList";
import { text } from "./text";

/** What a projector of 1280 × 720 has room for. */
const MOST_ROWS = 12;
const MOST_GAMES = 8;
const LONG_TITLE = 50;
const SIZES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
/** Answers come in bursts, and a plot that moved with each would tell whose it was. */
const REFRESH_MS = 2000;
/** A presenter's clicker sends the last two. */
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** The server's figures, fetched again whenever they may have changed. */
function usePlots({ session, snapshot, lesson }: ClassProps, games: GameChoice) {
  const [plots, setPlots] = useState<Plots>();
  const answers = useRef(lesson.answers);
  answers.current = lesson.answers;
  const order = lesson.treatments?.map(({ name }) => name).join("\n");
  useEffect(() => {
    let wanted = true;
    let fetchedFor: number | undefined | null = null;
    const refresh = async () => {
      if (fetchedFor === answers.current) return;
      fetchedFor = answers.current;
      const { reply } = await session.ask({ type: "plots", games });
      if (reply?.type !== "plots") fetchedFor = null;
      else if (wanted) setPlots(reply);
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [session, snapshot.live, games, lesson.results.length, order]);
  // Treatments that are hidden again leave the screen at once.
  return !lesson.treatments && plots?.series.some(({ treatment }) => treatment) ? undefined : plots;
}

function slidesOf({ lesson }: ClassProps, plots: Plots) {
  const t = text();
  const numbered = <Part,>(key: string, title: string, parts: Part[]) =>
    parts.map((part, index) => ({
      id: `${key}/${index}`,
      title: parts.length > 1 ? `${title} (${index + 1}/${parts.length})` : title,
      part,
    }));
  const charts = chartsOf(lesson, plots).map((chart) =>
    numbered(chart.key, chart.title, screensOf(chart, MOST_ROWS)).map(({ part, ...slide }) => ({
      ...slide,
      about: chart.about,
      verdict: chart.verdict,
      body: <DotPlot chart={chart} blocks={part} />,
    })),
  );
  const lists = numbered("games", t.everyGame, inParts(inOrder(lesson.results), MOST_GAMES)).map(
    ({ part, ...slide }) => ({
      ...slide,
      about: subjectOf(lesson.game).measuresWhy,
      verdict: "",
      body: <GameList lesson={lesson} results={part} links />,
    }),
  );
  return ([] as typeof lists).concat(...charts, lists);
}

/** It listens anew as soon as a page is drawn: a frame later, a quick second click would step from the old one. */
function useStepKeys(active: boolean, step: (by: number) => void) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = STEPS[event.key];
      const isForOthers = event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]");
      if (!active || !by || isForOthers) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [active, step]);
}

/** Long names and questions get smaller type, so that a projector never has to scroll. */
function useFitting(active: boolean) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const overflows = (element: Element) =>
      element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
    for (const size of active ? SIZES : []) {
      panel.current?.style.setProperty("--fit", String(size));
      if (![document.documentElement, ...Array.from(document.querySelectorAll(".results-games"))].some(overflows))
        break;
    }
  });
  return panel;
}

export function Results(props: ClassProps) {
  const t = text();
  const { lesson } = props;
  const [withBots, setWithBots] = useState(false);
  const [shown, setShown] = useState<string>();
  const plots = usePlots(props, gamesToPlot(lesson.results, withBots));
  const slides = plots && lesson.results.length > 0 ? slidesOf(props, plots) : [];
  const place = Math.max(
    0,
    slides.findIndex(({ id }) => id === shown),
  );
  const step = (by: number) => setShown((slides[place + by] ?? slides[place])?.id);
  useStepKeys(!lesson.teacher, step);
  const panel = useFitting(!lesson.teacher);
  const slide = slides[place];
  if (lesson.results.length === 0)
    return (
      <p class="panel">
        {t.noResults} {lesson.false_starts ? t.falseStarts(lesson.false_starts) : ""}
      </p>
    );
  if (!plots || !slide) return <section class="panel results" aria-busy />;

  return (
    <section ref={panel} class="panel results" aria-label={t.results}>
      <div class="results-head">
        <h2 class={classes(slide.title.length > LONG_TITLE && "results-long")} aria-live="polite">
          {slide.title}
        </h2>
        <Button data-repeats icon="back" label={t.previous} disabled={place === 0} onClick={() => step(-1)} />
        <select aria-label={t.choosePlot} value={slide.id} onChange={(event) => setShown(event.currentTarget.value)}>
          {slides.map(({ id, title }, index) => (
            <option key={id} value={id}>
              {index + 1}/{slides.length} {title}
            </option>
          ))}
        </select>
        <Button
          data-repeats
          icon="next"
          label={t.next}
          disabled={place === slides.length - 1}
          onClick={() => step(1)}
        />
      </div>
      <p class="results-about">{slide.about}</p>
      <div class="results-body">{slide.body}</div>
      {slide.verdict && (
        <div class="results-foot">
          <p class="results-verdict">{slide.verdict}</p>
          <Legend hollow={hasHollowDots(plots)} />
          <p class="results-caveats">{caveatsOf(lesson, plots).join(" ")}</p>
          {isMixed(lesson.results) && <Toggle label={t.withBots} value={withBots} onChange={setWithBots} />}
        </div>
      )}
    </section>
  );
}
