// Reading a view of The Robbery.
import { seatsOf } from "../common/screen";
import type { RobberyView, Slip, Slips, TableEvent } from "./schema";

export type Pile = keyof Slips;

export const PILES: Pile[] = ["job", "weapon"];
export const SLIPS: Record<Pile, Slip[]> = { job: ["success", "failure"], weapon: ["gun", "knife", "nothing"] };

export const livingSeats = (view: RobberyView) => seatsOf(view).filter((seat) => view.seats[seat - 1]?.alive);

export const isAttack = (event: TableEvent) => "target" in event && "slip" in event;

/** The kinds of weapon that the group put in the pile, which everybody knows. */
export const weaponsInPlay = ({ options }: RobberyView) =>
  (["gun", "knife"] as const).filter((weapon) => (weapon === "gun" ? options.guns : options.knives) > 0);
