// How the deck does in games of random moves. `figures` is missing whenever the deck has changed since they were made.
import { number } from "../../../i18n/format";
import { Select } from "../../../ui/fields";
import type { Figures } from "../schema";
import { text } from "./text";

const TABLE_SIZES = [3, 4, 5, 6, 7, 8, 9, 10];

export const percent = (share: number) => number(share, { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** `cards` are the ids of a row's copies. */
export function CardWins({ figures, cards = [] }: { figures?: Figures; cards?: number[] }) {
  if (!figures || cards.length === 0) return <p class="editor-wins" />;
  const wins = cards.reduce((sum, card) => sum + (figures.wins[card - 1] ?? 0), 0) / cards.length;
  return (
    <p class="editor-wins">
      <span class="editor-bar" style={{ "--share": wins / Math.max(1, ...figures.wins) }} />
      {text().wins(percent(wins / figures.games), cards.length)}
    </p>
  );
}

export const NobodyWins = ({ figures }: { figures?: Figures }) => (
  <p class="editor-nobody">{text().nobody} <b>{figures ? percent(figures.nobody / figures.games) : "…"}</b></p>
);

export function AboutFigures({ figures, players, onPlayers }: { figures?: Figures; players: number; onPlayers: (players: number) => void }) {
  const t = text();
  return (
    <div class="editor-about">
      <Select label={t.players} value={String(players)} options={Object.fromEntries(TABLE_SIZES.map((size) => [size, String(size)]))} onChange={(size) => onPlayers(Number(size))} />
      <p class="hint">{t.aboutFigures} {figures && figures.players < players && <b>{t.seats(figures.players)}</b>}</p>
    </div>
  );
}
