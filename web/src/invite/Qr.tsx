import { api } from "../app/api";
import { useFetched } from "../app/fetched";
import type { QrCode } from "../link/protocol";
import { text } from "./text";

/** Scanners need this many blank modules around the code. */
const MARGIN = 4;

const runs = (row: string, y: number) =>
  Array.from(row.matchAll(/1+/g), (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`).join("");

export function Qr({ link }: { link: string }) {
  const rows = useFetched(() => api<QrCode>("api/qr", { text: link }), [link]).value?.rows ?? [];
  const size = rows.length + 2 * MARGIN;
  return (
    <svg class="qr" viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`} role="img" aria-label={text().qr}>
      <path d={rows.map(runs).join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
