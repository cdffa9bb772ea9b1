// A lesson's plan, as the teacher edits it.
import type { ClassState, Options, PlannedQuestion, Treatment } from "../../link/protocol";

export const MOST_TABLES = 20;
export const MOST_TREATMENTS = 8;
export const NAME_MOST_CHARACTERS = 32;

export interface Plan {
  treatments: Treatment[];
  /** For each table, the place of its treatment. A name could not be, since it may be half typed. */
  tables: number[];
  rotate: boolean;
  /** For all tables, unless a treatment says otherwise. */
  options: Options;
  questions: PlannedQuestion[];
}

/** The tables take the treatments in turn. */
export const dealtInTurn = (tableCount: number, treatments: Treatment[]) =>
  Array.from({ length: tableCount }, (_, table) => table % treatments.length);

export const withTreatments = (plan: Plan, treatments: Treatment[]): Plan => ({
  ...plan,
  treatments,
  tables: dealtInTurn(plan.tables.length, treatments),
});

export const tablesWith = (tables: number[], place: number) => tables.filter((each) => each === place).length;

/** Tables keep their treatments, and each new one gets a treatment that has fewest. */
export function withTableCount(plan: Plan, count: number): Plan {
  const tables = plan.tables.slice(0, count);
  while (tables.length < count) {
    const counts = plan.treatments.map((_, place) => tablesWith(tables, place));
    tables.push(counts.indexOf(Math.min(...counts)));
  }
  return { ...plan, tables };
}

const folded = (name: string) => name.trim().toLowerCase();

export const isNameTaken = (treatments: Treatment[], name: string) =>
  treatments.some((other) => folded(other.name) === folded(name));

/** As the server takes it, and as it is saved. */
export function asRequest({ treatments, tables, ...rest }: Plan) {
  const named = treatments.map(({ name, options = {} }) => ({ name: name.trim(), options }));
  return { treatments: named, tables: tables.map((place) => named[place]?.name ?? ""), ...rest };
}

/** For the class's next round. */
export const planOf = ({ treatments = [], tables, rotate = false, options, questions = [] }: ClassState): Plan => ({
  treatments,
  tables: tables.map((table) => treatments.findIndex(({ name }) => name === table.next_treatment)),
  rotate,
  options,
  questions,
});
