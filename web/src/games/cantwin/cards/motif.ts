import motifs from "../../../../../art/motifs.json";
import type { DrawingName } from "../../../ui/Art";

/** The drawing on a card, if it has one. See art/README.md. */
export function motifOf({ name, art = "" }: { name: string; art?: string }): DrawingName | undefined {
  const asked = art.toLowerCase();
  if (asked === "none") return undefined;
  const words = ` ${name.replace(/[^a-z]+/gi, " ").trim()}`.toLowerCase();
  const thing = words.replace(/ (on|in|with|from|for) .*/, "");
  const motif =
    motifs.find(({ drawing }) => drawing === asked) ??
    motifs.find((each) => each.words.some((ending) => thing.endsWith(` ${ending}`)));
  return motif?.drawing as DrawingName | undefined;
}
