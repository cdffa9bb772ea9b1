import { useEffect, useRef } from "preact/hooks";
import type { State } from "../link/protocol";
import { announce, toast } from "../ui/notices";
import { hostOf, isHost } from "./context";
import { text } from "./text";

function tellOfPeople(before: State, { room, you }: State) {
  const t = text();
  const tell = room.phase === "lobby" ? announce : toast;
  const present = room.people.filter((person) => !person.gone);
  const earlier = before.room.people.filter((person) => !person.gone);
  for (const person of present) {
    const was = earlier.find(({ id }) => id === person.id);
    if (person.id === you) continue;
    if (!was) (person.bot ? announce : tell)(t.joined(person.name));
    else if (person.stand_in && !was.stand_in) toast(t.botTookOver(person.name));
    else if (!person.stand_in && was.stand_in && room.phase === "playing") toast(t.tookSeatBack(person.name));
  }
  for (const person of earlier)
    if (!present.some(({ id }) => id === person.id)) (person.bot ? announce : tell)(t.left(person.name));
}

function tell(before: State, after: State) {
  const t = text();
  const { room } = after;
  if (room.table !== before.room.table) return toast(t.movedToTable(room.table));
  tellOfPeople(before, after);
  const host = hostOf(room);
  if (host && before.room.host && host.id !== before.room.host)
    toast(isHost(after) ? t.youAreHost : t.newHost(host.name));
  if (before.room.paused && !room.paused && room.phase === "playing") announce(t.resumed);
  if (before.room.phase === "playing" && room.phase === "lobby") toast(t.stopped);
}

/** Tells the player what has changed around the game: who came and went, and who is host. */
export function useNews(state: State): void {
  const last = useRef(state);
  useEffect(() => {
    tell(last.current, state);
    last.current = state;
  }, [state]);
}
