import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  class?: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}

/** Ignores a second submission while the first is under way. */
export function Form({ onSubmit, ...form }: Props) {
  const busy = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await onSubmit();
    } finally {
      busy.current = false;
    }
  };
  return <form class="stack" {...form} onSubmit={submit} />;
}
