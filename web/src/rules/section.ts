/** A point is what the rulebook says, or our ruling where it is silent. */
export interface Section {
  title: string;
  points: (string | { ruling: string })[];
}
