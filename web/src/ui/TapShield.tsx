// The second half of a double tap must press nothing: neither the same control, nor whatever has opened under the
// finger. So for a moment after each tap, an unseen shield covers that spot. The rest of the page stays usable.
import { Store, useStore } from "../app/store";

const DOUBLE_TAP_MS = 500;
const CONTROLS = "button, a, summary, label, [type=checkbox], [type=radio], .tap-shield";
/** For a control that is meant to be tapped in quick succession. */
const REPEATS = "[data-repeats]";

const spot = new Store<{ left: number; top: number } | undefined>(undefined);
let lifting: number | undefined;

/** A tap on a dialog's backdrop has the dialog as its target. */
const isPressable = (element: Element) => element.closest(CONTROLS) !== null || element.matches("dialog");

function raise({ target, detail: taps, clientX, clientY }: MouseEvent) {
  const pressed = target as Element;
  if (taps === 0 || !isPressable(pressed) || pressed.closest(REPEATS)) return;
  spot.set({ left: clientX, top: clientY });
  clearTimeout(lifting);
  lifting = setTimeout(() => spot.set(undefined), DOUBLE_TAP_MS);
}

/** A key that is held down presses once, too. */
function ignoreRepeat(event: KeyboardEvent) {
  const pressed = event.target as Element;
  if (event.repeat && event.key === "Enter" && !pressed.closest(`textarea, ${REPEATS}`)) event.preventDefault();
}

export function guardAgainstDoubleTaps(): void {
  document.addEventListener("click", raise, true);
  document.addEventListener("keydown", ignoreRepeat, true);
}

/** A modal dialog lies above all else, so each holds a shield of its own. */
export function TapShield() {
  const style = useStore(spot);
  return style ? <div class="tap-shield" style={style} onMouseDown={(event) => event.preventDefault()} /> : null;
}
