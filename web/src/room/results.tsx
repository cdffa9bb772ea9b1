// No result goes unshown, however soon the host moves on. A TV stays with a finished game until its result has been
// up for a while. A phone must be free for the next turn, so it gets a line above the new game instead; and so does
// a screen that slept through the ending.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Link } from "../app/router";
import { recall, remember } from "../app/storage";
import { text as appText } from "../app/text";
import { screensOf } from "../games";
import { replayPath, replayTarget } from "../games/common/Keepsakes";
import { namesOf, winnersSentence } from "../games/common/screen";
import { useWatched } from "../games/common/useWatched";
import { text } from "../games/text";
import type { LastResult, State } from "../link/protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { gameKey, isHost } from "./context";
import { playersOf } from "./Game";
import type { Pacing } from "./table";

const TV_RESULT_MS = 5000;
const PHONE_RESULT_MS = 3000;
const RECAP_MS = 15_000;
/** With more results than this to show, a TV leaves out how they came about, and a phone shows only the latest. */
const MOST_BEHIND = 3;

interface Unshown extends LastResult {
  /** The room as the game ended, if this screen heard of that. */
  ending?: State;
}

const gameOn = ({ room }: State) => gameKey(room);

/** The results since this screen came to the table that it has not shown, oldest first. A reload keeps the latest. */
function useUnshown(state: State, tv: boolean) {
  const { room, view } = state;
  const place = `${room.code} ${room.table}`;
  const storageKey = tv ? "result-on-tv" : "result";
  const latest = room.last_result?.id ?? null;
  const [memory] = useState(() => ({
    heard: recall<{ place: string; id: string | null }>(storageKey),
    unshown: [] as Unshown[],
  }));
  const [, redraw] = useState({});

  if (room.last_result && memory.heard?.place === place && memory.heard.id !== latest)
    memory.unshown.push({ ...room.last_result, ending: view?.over ? state : undefined });
  if (!tv) memory.unshown = memory.unshown.slice(-MOST_BEHIND);
  memory.heard = { place, id: latest };

  const { unshown, heard } = memory;
  useLayoutEffect(() => {
    if (unshown.length === 0) remember(storageKey, heard);
  }, [place, latest, unshown.length]);

  const dismiss = (result: Unshown | undefined) => {
    memory.unshown = memory.unshown.filter((other) => other !== result);
    redraw({});
  };
  return [unshown, dismiss] as const;
}

function Recap({ result, tv, onDone }: { result: Unshown; tv: boolean; onDone: () => void }) {
  const { id, winners, ending } = result;
  const t = text();
  const inFull = ending?.view && screensOf(result.game)?.recap?.(ending.view, namesOf(playersOf(ending.room)));
  const told = inFull ?? (result.even ? t.brokeEven : winnersSentence(winners));
  useWatched(id, RECAP_MS, onDone);
  useLayoutEffect(() => announce(`${t.lastGame} ${told}`), []);
  return (
    <div class="banner recap">
      <Icon name="crown" />
      <p>
        <b>{t.lastGame}</b> {told}{" "}
        {!tv && (
          <Link to={replayPath(id)} target={replayTarget()}>
            {t.watchReplay}
          </Link>
        )}
      </p>
      {!tv && <Button kind="quiet" icon="close" label={appText().close} onClick={onDone} />}
    </div>
  );
}

/** `shown` is the state whose game to draw, which on a TV may be an earlier one. `recaps` go above it. */
export function useResults(state: State, { tv }: { tv: boolean }) {
  const [unshown, dismiss] = useUnshown(state, tv);
  const staged = unshown.find(({ ending }) => ending && (tv || (state.view && gameOn(ending) === gameOn(state))));
  const hurried = Boolean(staged?.ending && (!state.view || gameOn(staged.ending) !== gameOn(state)));
  const shown = (hurried && staged?.ending) || state;

  const [resultUp, setResultUp] = useState<string>();
  // It is the host who moves on, from the result's own screen.
  const enough = tv ? TV_RESULT_MS : isHost(state) ? 0 : PHONE_RESULT_MS;
  useWatched(staged, staged && resultUp === gameOn(shown) ? enough : undefined, () => dismiss(staged));

  const firstGame = useRef(gameOn(state));
  const pacing: Pacing = {
    hurried,
    fromStart: tv && gameOn(shown) !== firstGame.current && unshown.length <= MOST_BEHIND,
    onResult: () => setResultUp(gameOn(shown)),
  };
  const recaps = unshown
    .filter((result) => result !== staged && !(tv && result.ending))
    .map((result) => <Recap key={result.id} result={result} tv={tv} onDone={() => dismiss(result)} />);
  return { shown, pacing, recaps };
}
