import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the components that they can follow. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    this.current = value;
    this.listeners.forEach((listener) => listener());
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useState({});
  const { value } = store;
  useLayoutEffect(() => {
    // The effects of children run first, and may have changed it.
    if (store.value !== value) redraw({});
    return store.subscribe(() => redraw({}));
  }, [store]);
  return value;
}
