import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../games";
import { namesOf } from "../games/common/screen";
import type { ChatLine, Room } from "../link/protocol";
import type { RoomProps } from "../room/context";
import { playersOf } from "../room/Game";
import type { TableProps } from "../room/table";
import { announce, toast } from "../ui/notices";
import { text } from "./text";

const SPEECH_MS = 6000;

/** The teacher goes by more characters than a name can have. */
export const speakerOf = ({ announcement, name }: ChatLine) => (announcement ? text().teacher : name);

/** A line in this player's language, as far as it came as a key. */
export function wordsOf(line: ChatLine, room: Room): string {
  // A line outlasts its game, so any game may have the words for it.
  const nameOf = namesOf(playersOf(room));
  const said = line.reason && GAMES.map(({ talk }) => talk?.(line, nameOf)).find(Boolean);
  const phrases = [text(), ...GAMES.map(({ about }) => about())].flatMap(({ phrases = {} }) => Object.entries(phrases));
  return said || (new Map(phrases).get(line.phrase ?? "") ?? line.text ?? "");
}

/** Tells of each new line once, and gives what each seat has just said. `toasts` is for a page whose chat is folded away. */
export function useSpeech({ session, state }: RoomProps, { toasts }: { toasts: boolean }): TableProps["speech"] {
  const [fresh, setFresh] = useState<ChatLine[]>([]);
  const latest = useRef({ state, toasts });
  latest.current = { state, toasts };

  useLayoutEffect(
    () =>
      session.said.subscribe(() => {
        const line = session.said.value;
        const { state, toasts } = latest.current;
        // A student gets the teacher's words in a banner of their own.
        if (!line || (line.announcement && state.you)) return;
        const fromSeat = state.room.phase === "playing" && line.seat > 0 && !line.gallery;
        const unseen =
          toasts && !fromSeat && !line.reason && (!line.person || line.person !== state.you) && !document.querySelector(".chat");
        (unseen ? toast : announce)(text().says(speakerOf(line), wordsOf(line, state.room)));
        if (!fromSeat) return;
        setFresh((lines) => [...lines, line]);
        setTimeout(() => setFresh((lines) => lines.filter((other) => other !== line)), SPEECH_MS);
      }),
    [session],
  );

  const standing = fresh.filter((line) => !state.room.people.find(({ id }) => id === line.person)?.removed);
  return Object.fromEntries(standing.map((line) => [line.seat, wordsOf(line, state.room)]));
}
