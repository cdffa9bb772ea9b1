import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { shorten } from "./shorten";

/** The players' names, by seat. */
export const NamesAtTable = createContext<string[]>([]);

let canvas: HTMLCanvasElement | undefined;

function labelIn(box: HTMLElement, name: string, names: string[]): string {
  const { fontWeight, fontSize, fontFamily, width, paddingLeft, paddingRight } = getComputedStyle(box);
  const room = parseFloat(width) - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const ruler = (canvas ??= document.createElement("canvas")).getContext("2d");
  if (!ruler || !(room > 0)) return name;
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const fits = (label: string) => ruler.measureText(label).width <= room + 1;
  return fits(name) ? name : shorten(name, names, fits);
}

/** A name on one line, however little room there is. The box asks for the whole name's width, whatever it shows. */
export function ShortName({ name }: { name: string }) {
  const names = useContext(NamesAtTable);
  const box = useRef<HTMLElement>(null);
  const [label, setLabel] = useState(name);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setLabel(labelIn(element, name, names));
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [name, names.join("\n")]);

  return (
    <>
      <bdi ref={box} class="short-name" title={name} aria-hidden={label !== name || undefined}>
        {label}
      </bdi>
      {label !== name && <span class="sr-only">{name}</span>}
    </>
  );
}
