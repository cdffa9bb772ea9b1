// A finished game, move by move, as the server's referee replays it: see docs/protocol.md.
import { request } from "../../app/api";
import type { View } from "../../room/table";

/** A game that the server keeps, or a record from a file. */
export interface Source {
  gameId?: string;
  record?: Blob;
}

export interface Step<GameView extends View = View> {
  move: string | null;
  view: GameView;
}

export interface StepPage<GameView extends View = View> {
  names: (string | null)[];
  gentle?: boolean;
  seat: number;
  count: number;
  from: number;
  steps: Step<GameView>[];
}

/** Throws a Refusal. */
export async function fetchSteps<GameView extends View>({ gameId, record }: Source, seat: number, from: number) {
  const query = `steps?seat=${seat}&from=${from}`;
  const upload = { method: "POST", headers: { "Content-Type": "application/json" }, body: record };
  const answer = await (record ? request(`api/${query}`, upload) : request(`api/games/${gameId}/${query}`));
  return (await answer.json()) as StepPage<GameView>;
}
