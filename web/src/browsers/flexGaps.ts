// Before Chromium 84, `gap` is read but has no effect in a flex box. This puts margins in its place.

type Side = "top" | "right" | "bottom" | "left";
type Margin = [element: HTMLElement, side: Side, pixels: number];

const OPPOSITE = { top: "bottom", right: "left", bottom: "top", left: "right" } as const;

const isAuto = (element: Element, side: Side) => String(element.computedStyleMap().get(`margin-${side}`)) === "auto";

function hasFlexGaps(): boolean {
  const probe = document.documentElement.appendChild(document.createElement("div"));
  probe.style.cssText = "display: flex; flex-direction: column; row-gap: 1px";
  probe.append(document.createElement("div"), document.createElement("div"));
  const height = probe.offsetHeight;
  probe.remove();
  return height > 0;
}

/** What a flex box lays out, in order. Null stands for words, which can't be given a margin. */
function itemsOf(box: HTMLElement): (HTMLElement | null)[] {
  const flows = ({ display, position }: CSSStyleDeclaration) => display !== "none" && !/absolute|fixed/.test(position);
  const orderOf = (item: HTMLElement | null) => (item ? Number(getComputedStyle(item).order) : 0);
  const items: (HTMLElement | null)[] = [];
  for (const node of box.childNodes) {
    if (node instanceof Element && flows(getComputedStyle(node))) items.push(node as HTMLElement);
    if (node instanceof Text && node.data.trim()) items.push(null);
  }
  // These browsers' sort is not stable.
  return items
    .map((item, at) => ({ item, at }))
    .sort((one, other) => orderOf(one.item) - orderOf(other.item) || one.at - other.at)
    .map(({ item }) => item);
}

function marginsFor(box: HTMLElement): Margin[] {
  const style = getComputedStyle(box);
  if (!style.display.endsWith("flex")) return [];
  const [down, across] = [parseFloat(style.rowGap) || 0, parseFloat(style.columnGap) || 0];
  const items = down + across > 0 ? itemsOf(box) : [];

  // Any item may begin a line, so each gets half a gap all round. A box without a border takes that back at its edges.
  if (style.flexWrap === "wrap" && items.length > 0) {
    const around = (element: HTMLElement, part: number): Margin[] => [
      [element, "top", part * down],
      [element, "right", part * across],
      [element, "bottom", part * down],
      [element, "left", part * across],
    ];
    const edges = parseFloat(style.borderTopWidth) === 0 ? around(box, -0.5) : [];
    return [...edges, ...items.flatMap((item) => (item ? around(item, 0.5) : []))];
  }

  const [forward, gap] = style.flexDirection.startsWith("row") ? (["left", across] as const) : (["top", down] as const);
  const side = style.flexDirection.endsWith("reverse") ? OPPOSITE[forward] : forward;
  return items.slice(1).flatMap((item, at): Margin[] => {
    const previous = items[at];
    if (item && !isAuto(item, side)) return [[item, side, gap]];
    return previous ? [[previous, OPPOSITE[side], gap]] : [];
  });
}

export function imitateFlexGaps(): void {
  if (hasFlexGaps()) return;
  let margins: Margin[] = [];

  function update() {
    for (const [element, side] of margins) element.style.removeProperty(`margin-${side}`);
    // All is read before anything is written, since a read after a write lays the page out again.
    const boxes = [...document.querySelectorAll<HTMLElement>("body :not(path)")];
    margins = boxes.flatMap(marginsFor).filter(([element, side]) => !isAuto(element, side));
    const own = margins.map(([element, side]) => getComputedStyle(element).getPropertyValue(`margin-${side}`));
    margins.forEach(([element, side, pixels], at) => {
      const soFar = element.style.getPropertyValue(`margin-${side}`) || own[at] || "0";
      element.style.setProperty(`margin-${side}`, `${parseFloat(soFar) + pixels}px`);
    });
  }

  new MutationObserver(update).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["class", "open"],
  });
  addEventListener("resize", update);
}
