// A finished game, move by move, as the server's referee replays it: see docs/protocol.md.
import { request } from "../../app/api";
import type { Step, StepPage, View } from "../../link/protocol";

/** A game that the server keeps, or a record from a file. */
export interface Source {
  gameId?: string;
  record?: Blob;
}

export type StepOf<GameView extends View> = Step & { view: GameView };
type PageOf<GameView extends View> = Omit<StepPage, "steps"> & { steps: StepOf<GameView>[] };

/** Throws a Refusal. */
export async function fetchSteps<GameView extends View>({ gameId, record }: Source, seat: number, from: number) {
  const query = `steps?seat=${seat}&from=${from}`;
  const upload = { method: "POST", headers: { "Content-Type": "application/json" }, body: record };
  const answer = await (record ? request(`api/${query}`, upload) : request(`api/games/${gameId}/${query}`));
  return (await answer.json()) as PageOf<GameView>;
}
