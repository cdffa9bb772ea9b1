// What the server makes of a deck. The client holds no rules, so it asks after every change.
import { useEffect, useState } from "preact/hooks";
import { api, type Refusal } from "../../../app/api";
import type { Reading } from "../schema";
import { cellsOf, isFilled, type Row } from "./draft";

export interface Checked {
  /** The draft that was asked about. */
  rows: Row[];
  reading: Reading;
}

const PAUSE_MS = 120;
const RETRY_MS = 2000;

export const asRequest = (rows: Row[]) => ({ rows: rows.filter(isFilled).map(cellsOf) });

export async function check(rows: Row[]): Promise<Checked> {
  return { rows, reading: await api<Reading>("api/decks/check", asRequest(rows)) };
}

/** The latest answer, which may be about an older draft, and why there is no newer one. */
export function useChecked(rows: Row[] | undefined): { checked?: Checked; trouble?: Refusal } {
  const [checked, setChecked] = useState<Checked>();
  const [trouble, setTrouble] = useState<Refusal>();

  useEffect(() => {
    if (!rows) return;
    let timer = 0;
    let wanted = true;
    const ask = async () => {
      try {
        const answer = await check(rows);
        if (!wanted) return;
        setChecked(answer);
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
  }, [rows]);

  return { checked, trouble };
}

/** The row's place among the cards that were checked, from 1; 0 for a row that was blank or not yet there. */
export const cardOf = (checked: Checked, row: Row) => checked.rows.filter(isFilled).findIndex(({ key }) => key === row.key) + 1;
