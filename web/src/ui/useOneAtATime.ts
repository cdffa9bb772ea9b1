import { useRef, useState } from "preact/hooks";

/** Gives whether an action's promise is pending, and a function that runs an action unless one is. */
export function useOneAtATime(): [busy: boolean, run: (action: () => unknown) => void] {
  const [busy, showBusy] = useState(false);
  // The state follows only with the next drawing.
  const pending = useRef(false);
  const setBusy = (now: boolean) => showBusy((pending.current = now));
  const run = (action: () => unknown) => {
    const result = pending.current || action();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void result.finally(() => setBusy(false));
  };
  return [busy, run];
}
