import { useEffect, useState } from "preact/hooks";
import { minutes } from "../i18n/format";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import type { RoomProps } from "./context";
import { text } from "./text";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

interface Props {
  label: string;
  /** Milliseconds, as of `heardAt`. */
  left: number;
  heardAt: number;
  stopped: boolean;
}

export function Countdown({ label, left, heardAt, stopped }: Props) {
  const secondsNow = () => Math.ceil(Math.max(0, left - (stopped ? 0 : performance.now() - heardAt)) / 1000);
  const seconds = secondsNow();
  const [, redrawAt] = useState(seconds);
  const urgent = seconds <= URGENT_SECONDS;

  useEffect(() => {
    const ticking = setInterval(() => redrawAt(secondsNow()), TICK_MS);
    return () => clearInterval(ticking);
  }, [left, heardAt, stopped]);

  useEffect(() => {
    if (urgent && seconds > 0) announce(`${label}: ${minutes(seconds)}.`);
  }, [urgent]);

  return (
    <span class={classes("countdown", urgent && "urgent")} role="timer" aria-label={label} title={label}>
      <Icon name={stopped ? "pause" : "clock"} /> {minutes(seconds)}
    </span>
  );
}

/** The one that runs out first, of the turn's timer and the game's clock. */
export function Timers({ snapshot, state: { room } }: RoomProps) {
  const left = Math.min(room.turn_left ?? Infinity, room.clock_left ?? Infinity);
  if (room.phase !== "playing" || left === Infinity) return null;
  const label = left === room.turn_left ? text().turnLeft : text().clockLeft;
  const stopped = room.paused || Boolean(room.device?.next || room.device?.showing);
  return <Countdown label={label} left={left} heardAt={snapshot.heardAt} stopped={stopped} />;
}
