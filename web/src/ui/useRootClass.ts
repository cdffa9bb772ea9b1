import { useLayoutEffect } from "preact/hooks";

/** Gives <html> a class while the component is shown, which lets a page choose the size of a rem. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
