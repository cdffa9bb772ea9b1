import { useEffect, useRef } from "preact/hooks";
import { screensOf } from "../games";
import { namesOf } from "../games/common/screen";
import type { ClassState, RoomNotice, State, Table } from "../link/protocol";
import { text as seatText } from "../seat/text";
import { announce, toast } from "../ui/notices";
import { hostOf, isHost } from "./context";
import { playersOf } from "./Game";
import { text } from "./text";

const noticesSince = (before: Table | undefined, { notices }: Table) =>
  notices.filter(({ n }) => before?.notices.every((known) => known.n < n));

const handedOver = ({ name = "", to }: RoomNotice) =>
  to ? seatText().handedTo(name, to) : seatText().handedOver(name);

function timedOut(notice: RoomNotice, { room, view, you, timer_move }: State): string {
  const words = text().timedOut[notice.ready ? "ready" : notice.chosen ? "chosen" : "bot"];
  if (notice.person !== you) return words.other(notice.name ?? "");
  const move =
    view &&
    timer_move?.n === notice.n &&
    screensOf(view.game)?.moveInWords?.(view, timer_move.move, namesOf(playersOf(room)));
  return move ? `${words.you}: ${move}.` : `${words.you}.`;
}

function tellNotices(notices: RoomNotice[], state: State) {
  for (const notice of notices) {
    if (notice.kind === "handed_over") toast(handedOver(notice));
    else if (notice.kind === "timed_out") toast(timedOut(notice, state), notice.person === state.you ? "own" : "news");
    else if (notice.kind === "removed") toast(text().removed);
  }
}

function tellOfPeople(before: State, { room, you }: State, notices: RoomNotice[]) {
  const t = text();
  const tell = room.phase === "lobby" ? announce : toast;
  const explained = notices.filter(({ kind }) => kind !== "timed_out");
  const toTellOf = ({ people }: Table) =>
    people.filter(
      ({ id, name, gone }) =>
        !gone && id !== you && !explained.some((notice) => notice.person === id || notice.name === name),
    );
  const [earlier, present] = [toTellOf(before.room), toTellOf(room)];
  for (const person of present) {
    const was = earlier.find(({ id }) => id === person.id);
    if (!was) (person.bot ? announce : tell)(t.joined(person.name));
    else if (person.stand_in && !was.stand_in) toast(t.botTookOver(person.name));
    else if (!person.stand_in && was.stand_in && !person.away && room.phase === "playing")
      toast(t.tookSeatBack(person.name));
  }
  for (const person of earlier)
    if (!present.some(({ id }) => id === person.id)) (person.bot ? announce : tell)(t.left(person.name));
}

function tell(before: State, after: State) {
  const t = text();
  const { room } = after;
  if (room.table !== before.room.table) return toast(t.movedToTable(room.table));
  const notices = noticesSince(before.room, room);
  tellOfPeople(before, after, notices);
  const host = hostOf(room);
  if (host && before.room.host && host.id !== before.room.host)
    toast(isHost(after) ? t.youAreHost : t.newHost(host.name));
  if (before.room.paused && !room.paused && room.phase === "playing") announce(t.resumed);
  if (before.room.phase === "playing" && room.phase === "lobby") toast(t.stopped);
  tellNotices(notices, after);
}

function useChange<Truth>(truth: Truth, changed: (before: Truth, after: Truth) => void) {
  const last = useRef(truth);
  useEffect(() => {
    changed(last.current, truth);
    last.current = truth;
  }, [truth]);
}

/** Tells the player what has changed around the game: who came and went, who is host, and whose time ran out. */
export const useNews = (state: State) => useChange(state, tell);

/** Tells those who look at a whole class when a seat changes hands. */
export const useClassNews = (lesson: ClassState) =>
  useChange(lesson, (before, { tables }) => {
    for (const notice of tables.flatMap((table, index) => noticesSince(before.tables[index], table)))
      if (notice.kind === "handed_over") toast(handedOver(notice));
  });
