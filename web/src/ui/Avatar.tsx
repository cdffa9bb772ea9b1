import { Icon } from "./Icon";

const HUES = [42, 160, 8, 210, 285, 95, 330, 185, 25, 245, 65, 130];
const UNSEATED_HUE = 225;

/** The first character as a reader counts them, so that a joined emoji stays whole. */
function initial(name: string): string {
  if (!("Segmenter" in Intl)) return /^\p{L}\p{M}*/u.exec(name)?.[0] ?? "•";
  return new Intl.Segmenter().segment(name).containing(0)?.segment ?? "";
}

/** Decoration beside a name, in the seat's colour. It is 2em wide. */
export function Avatar({ seat, name, bot }: { seat: number; name: string; bot?: unknown }) {
  return (
    <span class="avatar" style={{ "--hue": HUES[(seat - 1) % HUES.length] ?? UNSEATED_HUE }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : initial(name)}
    </span>
  );
}
