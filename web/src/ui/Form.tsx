import type { ComponentChildren } from "preact";
import { useOneAtATime } from "./useOneAtATime";

interface Props {
  class?: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** Ignores a second submission while the first is under way. */
export function Form({ onSubmit, ...form }: Props) {
  const [busy, run] = useOneAtATime();
  const submit = (event: Event) => {
    event.preventDefault();
    run(onSubmit);
  };
  return <form class="stack" {...form} aria-busy={busy || undefined} onSubmit={submit} />;
}
