// What the server makes of a deck. The client holds no rules, so it asks after every change.
import { useEffect, useState } from "preact/hooks";
import { api, type Refusal, request } from "../../../app/api";
import { asRequest, cellsOf, isFilled } from "../decks";
import type { Problem, Reading } from "../schema";
import { type Draft, MOST_ROWS, newRow, type Row } from "./draft";

export interface Checked {
  /** The filled rows that were asked about, as in the reading. */
  rows: Row[];
  reading: Reading;
  question: string;
}

const PAUSE_MS = 80;
const RETRY_MS = 2000;

/** The latest answer, whether it is about the deck as it stands, and why there is no newer one. */
export function useChecked(rows: Row[], players: number): { checked?: Checked; isFresh: boolean; trouble?: Refusal } {
  const [checked, setChecked] = useState<Checked>();
  const [trouble, setTrouble] = useState<Refusal>();
  const body = { ...asRequest(rows), players };
  const question = JSON.stringify([body, rows.map(({ key }) => key)]);

  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const ask = async () => {
      try {
        const reading = await api<Reading>("api/decks/check", body);
        if (!wanted) return;
        setChecked({ rows: rows.filter(isFilled), reading, question });
        setTrouble(undefined);
      } catch (refusal) {
        if (!wanted) return;
        setTrouble(refusal as Refusal);
        timer = setTimeout(ask, RETRY_MS);
      }
    };
    timer = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);

  return { checked, isFresh: checked?.question === question, trouble };
}

/** The row's place among the cards that were checked, from 1; 0 for a row that was blank or not yet there. */
export const cardOf = (checked: Checked, row: Row) => checked.rows.findIndex(({ key }) => key === row.key) + 1;

export type Brought = Required<Pick<Draft, "rows" | "doubts">>;

/**
 * A built-in deck, a file or a paste, as rows. A problem that the cells alone don't show, such as a rule that was cut
 * at a comma or a row that was left out, becomes a doubt about its row or else about the deck. Throws a Refusal.
 */
export async function bring(route: string, body?: Blob | string): Promise<Brought> {
  const call = body === undefined ? {} : { method: "POST", body };
  const { rows, problems } = (await (await request(`api/decks/${route}`, call)).json()) as Reading;
  const rechecked = rows.length > 0 && problems.length > 0 && (await api<Reading>("api/decks/check", { rows: rows.map(cellsOf) }));
  const shows = (problem: Problem) => (other: Problem) =>
    other.card === problem.card &&
    other.field === problem.field &&
    (other.code === problem.code || (other.level === "error" && problem.level === "error" && problem.card));
  const doubts = problems.filter((problem) => !rechecked || !rechecked.problems.some(shows(problem)));
  // The file's size is told only by the first reading.
  const size = problems.find(({ code }) => code === "deck_size");
  const sizeNow = rechecked && rechecked.problems.find(({ code }) => code === "deck_size");
  if (size && rows.length === MOST_ROWS && (!sizeNow || size.message !== sizeNow.message))
    doubts.push({ ...size, code: "rows_left_out", level: "warning", fix: `only the first ${MOST_ROWS} rows were read` });
  const placeOf = (doubt: Problem) => doubt.card ?? rows.findIndex(({ row }) => row === doubt.row) + 1;
  const at = (place: number) => doubts.filter((doubt) => placeOf(doubt) === place);
  return { rows: rows.map((row, index) => newRow({ ...cellsOf(row), doubts: at(index + 1) })), doubts: at(0) };
}
