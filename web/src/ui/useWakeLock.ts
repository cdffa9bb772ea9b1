import { useEffect } from "preact/hooks";

/** Keeps the screen on where the browser allows it, which plain HTTP does not. A hidden page loses the lock. */
export function useWakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => document.hidden || (lock = navigator.wakeLock?.request("screen").catch(() => undefined));
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
