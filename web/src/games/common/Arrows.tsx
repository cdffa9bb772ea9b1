import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Both ends are values of `data-anchor`. */
export type Arrow = [cause: string, victim: string];

/** A bow from one box's middle to just short of the other's, and its head. Arrows there and back bend apart. */
function bow(from: DOMRect, to: DOMRect, origin: DOMRect, unit: number): string {
  const middle = (box: DOMRect) => [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y] as const;
  const [x0, y0] = middle(from);
  const [x1, y1] = middle(to);
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  const bend = Math.min(0.35, (4 * unit) / length);
  const xBend = (x0 + x1) / 2 - (y1 - y0) * bend;
  const yBend = (y0 + y1) / 2 + (x1 - x0) * bend;
  const angle = Math.atan2(yBend - y1, xBend - x1);
  const back = (reach: number, turn: number) =>
    `${x1 + reach * Math.cos(angle + turn)} ${y1 + reach * Math.sin(angle + turn)}`;
  const tip = back(0.4 * unit, 0);
  return `M${x0} ${y0}Q${xBend} ${yBend} ${tip}M${back(1.3 * unit, 0.35)}L${tip}L${back(1.3 * unit, -0.35)}`;
}

/** Lines from causes to victims, drawn over the parent element, inside which the anchors lie. */
export function Arrows({ arrows }: { arrows: Arrow[] }) {
  const canvas = useRef<SVGSVGElement>(null);
  const [paths, setPaths] = useState<string[]>([]);

  useLayoutEffect(() => {
    const svg = canvas.current;
    const parent = svg?.parentElement;
    if (!svg || !parent) return;
    const boxOf = (anchor: string) => parent.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
    const measure = () =>
      setPaths(
        arrows.flatMap((arrow) => {
          const [from, to] = arrow.map(boxOf);
          return from && to
            ? bow(from, to, svg.getBoundingClientRect(), parseFloat(getComputedStyle(svg).fontSize))
            : [];
        }),
      );
    // The observer first calls at the next frame. Until then, the old lines would stand under the new sentence.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(parent);
    return () => observer.disconnect();
  }, [arrows.join()]);

  return (
    <svg ref={canvas} class="arrows" aria-hidden="true">
      {paths.map((path, index) => (
        <g key={arrows[index]?.join()}>
          <path d={path} pathLength={1} />
          <path d={path} pathLength={1} />
        </g>
      ))}
    </svg>
  );
}
