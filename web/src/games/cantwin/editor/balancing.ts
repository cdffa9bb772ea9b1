// Has the server's tuner balance a deck, and applies the changes that the designer takes.
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Refusal, sleep } from "../../../app/api";
import { isPassing } from "../../../app/fetched";
import type { Job } from "../../../link/protocol";
import { asRequest, isFilled } from "../decks";
import type { Reading, Tuning } from "../schema";
import { newRow, type Row } from "./draft";

const POLL_MS = 400;

export interface Order {
  rows: Row[];
  players: number;
  keepKinds: boolean;
  seed: number;
}

/** `place` is among the filled rows, from 0. */
export interface Change {
  place: number;
  rule: string;
}

interface Progress {
  job?: Job;
  tuning?: Tuning;
  changes?: Change[];
  /** While it is passing, the tries go on. */
  trouble?: Refusal;
}

/** The work ends with the component. The server also ends it when it is no longer asked about. */
export function useBalancing({ rows, players, keepKinds, seed }: Order): Progress & { stop: () => void } {
  const [progress, setProgress] = useState<Progress>({});
  const stopping = useRef(false);

  useEffect(() => {
    let wanted = true;
    const ask = (job: Job) => (wanted && !stopping.current ? api<Job>(`api/jobs/${job.id}`) : api<Job>(`api/jobs/${job.id}/stop`, {}));
    const follow = async () => {
      const pinned = rows.filter(isFilled).flatMap((row, index) => (row.pinned ? [index + 1] : []));
      const reading = await api<Reading>("api/decks/check", asRequest(rows));
      let job = await api<Job>("api/decks/balance", { ...asRequest(rows), players, pinned, keep_kinds: keepKinds, seed });
      for (let trouble: Refusal | undefined, last = false; job.state !== "done" && !last; ) {
        setProgress({ job, trouble });
        await sleep(POLL_MS);
        last = !wanted;
        trouble = await ask(job).then((news) => void (job = news), (refusal: Refusal) => refusal);
        if (trouble && !isPassing(trouble)) throw trouble;
      }
      const tuning = (job.result ?? undefined) as Tuning | undefined;
      const placeOf = (card: number) => reading.rows.findIndex((row) => row.cards?.includes(card));
      setProgress({ job, tuning, changes: tuning?.changes.map(({ card, after }) => ({ place: placeOf(card), rule: after })) });
    };
    follow().catch((trouble: Refusal) => setProgress({ trouble }));
    return () => void (wanted = false);
  }, []);

  return { ...progress, stop: () => (stopping.current = true) };
}

/** A changed card loses its own words, which told of the old rule. A changed copy gets a row of its own. */
export function withChanges(rows: Row[], changes: Change[]): Row[] {
  const filled = rows.filter(isFilled);
  return rows.flatMap((row) => {
    const own = changes.filter(({ place }) => filled[place] === row);
    if (own.length === 0) return [row];
    const left = (parseInt(row.copies ?? "") || 1) - own.length;
    const changed = own.map(({ rule }) => newRow({ ...row, rule, text: undefined, copies: row.copies && "1", doubts: [] }));
    return left > 0 ? [{ ...row, copies: String(left) }, ...changed] : changed;
  });
}
