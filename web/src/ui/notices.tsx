// Sentences for the player: spoken by a screen reader, and for a toast also shown for a moment.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Store, useStore } from "../app/store";
import { classes } from "./classes";

interface Notice {
  id: number;
  sentence: string;
  look: "unseen" | "news" | "own" | "refusal";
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

/** Shows a sentence and says it. Mere `news` never crowds out the player's `own` business, or a refusal. */
export const toast = (sentence: string, look: "news" | "own" | "refusal" = "news") => add(sentence, look);

/** Toasts stand clear of what the player reads and presses: under the headline, and above or beside the dock. */
function keepClear({ style }: HTMLElement) {
  const boxOf = (selector: string) => document.querySelector(selector)?.getBoundingClientRect();
  const dock = boxOf(".dock, .lobby-start");
  const beside = dock && dock.left > innerWidth / 3;
  style.top = `${Math.max(0, (boxOf(".headline") ?? boxOf(".top-bar"))?.bottom ?? 0)}px`;
  style.right = `${beside ? innerWidth - dock.left : 0}px`;
  style.bottom = `${dock && !beside ? Math.max(0, innerHeight - dock.top) : 0}px`;
}

export function Notices() {
  const [outlet] = useState({});
  useLayoutEffect(() => {
    outlets.push(outlet);
    return () => {
      outlets = outlets.filter((other) => other !== outlet);
    };
  }, []);
  const mine = useStore(notices).filter((notice) => notice.outlet === outlet);
  const box = useRef<HTMLDivElement>(null);
  const shown = mine.some(({ look }) => look !== "unseen");
  useLayoutEffect(() => {
    const element = box.current;
    // Over a dialog they stay at the top of the window. Elsewhere they follow a page that scrolls or changes.
    if (!shown || !element || element.closest("dialog")) return;
    let frame = 0;
    const follow = () => {
      keepClear(element);
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [shown]);

  return (
    <div ref={box} class="notices" role="log" aria-live="polite">
      {mine.map(({ id, sentence, look }) => (
        <p key={id} class={look === "unseen" ? "sr-only" : classes("toast", look)}>
          {sentence}
        </p>
      ))}
    </div>
  );
}
