// A finished game, move by move, as the server's referee replays it: see docs/protocol.md.
import { type Refusal, request } from "../../app/api";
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

const MOST_TRIES = 5;
const RETRY_MS = 1500;

/** When a class's games end together, the server is busy for a moment, so this tries again. Throws a Refusal. */
export async function fetchSteps<GameView extends View>({ gameId, record }: Source, seat: number, from: number) {
  const query = `steps?seat=${seat}&from=${from}`;
  const upload = { method: "POST", headers: { "Content-Type": "application/json" }, body: record };
  for (let tries = 1; ; tries++) {
    try {
      const answer = await (record ? request(`api/${query}`, upload) : request(`api/games/${gameId}/${query}`));
      return (await answer.json()) as StepPage<GameView>;
    } catch (refusal) {
      if ((refusal as Refusal).code !== "busy" || tries === MOST_TRIES) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, Math.random() * RETRY_MS * tries));
    }
  }
}
