// Sentences for the player: spoken by a screen reader, and for a toast also shown for a moment.
import { useLayoutEffect, useState } from "preact/hooks";
import { Store, useStore } from "../app/store";
import { classes } from "./classes";

interface Notice {
  id: number;
  sentence: string;
  look: "unseen" | "news" | "refusal";
  outlet: object | undefined;
}

const LIFE_MS = 5000;
const notices = new Store<Notice[]>([]);
// All behind a modal dialog is silenced, so each dialog has an outlet of its own, and the newest one speaks.
let outlets: object[] = [];
let lastId = 0;

function add(sentence: string, look: Notice["look"]) {
  const id = ++lastId;
  const kept = notices.value.filter((notice) => look === "unseen" || notice.sentence !== sentence);
  notices.set([...kept, { id, sentence, look, outlet: outlets[outlets.length - 1] }]);
  setTimeout(() => notices.set(notices.value.filter((notice) => notice.id !== id)), LIFE_MS);
}

/** Says a sentence to a screen reader, once. */
export const announce = (sentence: string) => add(sentence, "unseen");

/** Shows a sentence and says it. */
export const toast = (sentence: string, look: "news" | "refusal" = "news") => add(sentence, look);

export function Notices() {
  const [outlet] = useState({});
  useLayoutEffect(() => {
    outlets.push(outlet);
    return () => {
      outlets = outlets.filter((other) => other !== outlet);
    };
  }, []);
  const mine = useStore(notices).filter((notice) => notice.outlet === outlet);
  return (
    <div class="notices" role="log" aria-live="polite">
      {mine.map(({ id, sentence, look }) => (
        <p key={id} class={look === "unseen" ? "sr-only" : classes("toast", look)}>
          {sentence}
        </p>
      ))}
    </div>
  );
}
