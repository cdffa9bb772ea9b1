// The wording without violence. A player may choose it, and a room or a kept game may ask for it. It then follows the
// player to the pages that have no game of their own, such as the rules, for the rest of the day.
import { useLayoutEffect } from "preact/hooks";
import { choose, prefersGentle, settings } from "../app/settings";
import { text } from "../app/text";
import { Toggle } from "../ui/fields";
import { roomIsGentle } from "./catalogue";

const FOLLOWS_MS = 12 * 60 * 60 * 1000;

/** Whether the game on this page asks for it; undefined while that is not known. */
export function useGentle(gentle: boolean | undefined): void {
  useLayoutEffect(() => {
    if (gentle === undefined) return;
    roomIsGentle.set(gentle);
    if (gentle || settings.value.gentleUntil) choose({ gentleUntil: gentle ? Date.now() + FOLLOWS_MS : 0 });
    return () => roomIsGentle.set(false);
  }, [gentle]);
}

export const GentleToggle = ({ hint }: { hint?: string }) => (
  <Toggle
    label={text().gentle}
    hint={hint}
    value={prefersGentle()}
    onChange={(gentle) => choose({ gentle, gentleUntil: 0 })}
  />
);
