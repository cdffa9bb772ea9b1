import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../room/table";
import { classes } from "../../ui/classes";
import "./common.css";
import { NamesAtTable } from "./ShortName";

const SMALLEST_SCALE = 0.4;

/** Nobody can scroll a TV, so a crowded table shrinks until it fits. */
function shrinkToFit(stage: HTMLElement) {
  for (let scale = 1; scale > SMALLEST_SCALE; scale -= 0.03) {
    stage.style.setProperty("--scale", String(scale));
    if (stage.offsetHeight <= (stage.parentElement?.clientHeight ?? 0)) return;
  }
}

interface Props {
  tv: boolean;
  players: Player[];
  class: string;
  children: ComponentChildren;
}

/** The root of a game's screen. When the control in focus leaves the page, the headline takes over. */
export function Stage({ tv, players, class: more, children }: Props) {
  const stage = useRef<HTMLDivElement>(null);
  const hadFocus = stage.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    const element = stage.current;
    if (element && tv) shrinkToFit(element);
    if (hadFocus && document.activeElement === document.body)
      element?.querySelector<HTMLElement>(".headline h2")?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element || !tv) return;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => shrinkToFit(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [tv]);

  const content = (
    <div ref={stage} class={classes("stage", tv && "stage-tv", more)}>
      <NamesAtTable.Provider value={players.map(({ name }) => name)}>{children}</NamesAtTable.Provider>
    </div>
  );
  return tv ? <div class="stage-frame">{content}</div> : content;
}
