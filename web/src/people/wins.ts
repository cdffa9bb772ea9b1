import type { Person } from "../link/protocol";

/** A game in which all just got their stakes back is in the protocol's score, but nobody would call it a win. */
export const winsOf = ({ score, even_splits = 0 }: Person) => score - even_splits;
