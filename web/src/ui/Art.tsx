import drawings from "../../../art/drawings.json";
import { classes } from "./classes";

export type DrawingName = keyof typeof drawings;

/** See art/README.md. */
interface Shape {
  path?: (string | number)[];
  ellipse?: number[];
  box?: number[];
  fill?: string;
  line?: string;
  width?: number;
}

function draw({ path, ellipse, box = [], fill, line = "ink", width = 2 }: Shape) {
  const paint = { fill: fill ? `var(--${fill})` : "none", stroke: `var(--${line})`, "stroke-width": width };
  if (path) return <path d={path.join(" ")} {...paint} />;
  if (ellipse) return <ellipse cx={ellipse[0]} cy={ellipse[1]} rx={ellipse[2]} ry={ellipse[3]} {...paint} />;
  return <rect x={box[0]} y={box[1]} width={box[2]} height={box[3]} rx={box[4]} {...paint} />;
}

/** One of our drawings, as decoration. Its outlines are dark, so it wants a light ground. */
export const Art = ({ name, class: more }: { name: DrawingName; class?: string }) => (
  <svg
    class={classes("art", more)}
    viewBox="0 0 64 64"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    {(drawings[name] as Shape[]).map(draw)}
  </svg>
);
