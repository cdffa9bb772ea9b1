import { useEffect, useState } from "preact/hooks";

const SETTLING_MS = 600;

/** False for a moment after `value` appears or changes: a finger that was already on its way means what was there before. */
export function useSettled(value: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}
