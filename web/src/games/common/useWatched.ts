import { useEffect } from "preact/hooks";

/** Calls `then` once `moment` has been on a visible page for `milliseconds`. Undefined waits for nothing. */
export function useWatched(moment: unknown, milliseconds: number | undefined, then: () => void): void {
  useEffect(() => {
    if (milliseconds === undefined) return;
    let timer: number | undefined;
    const start = () => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(then, milliseconds);
    };
    start();
    document.addEventListener("visibilitychange", start);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", start);
    };
  }, [moment, milliseconds]);
}
