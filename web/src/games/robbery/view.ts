// Reading a view of The Robbery.
import { number } from "../../i18n/format";
import { seatsOf } from "../common/screen";
import type { RobberyView, Slip, Slips, TableEvent } from "./schema";

export type Pile = keyof Slips;

export const PILES: Pile[] = ["job", "weapon"];
export const SLIPS: Record<Pile, Slip[]> = { job: ["success", "failure"], weapon: ["gun", "knife", "nothing"] };

export const livingSeats = (view: RobberyView) => seatsOf(view).filter((seat) => view.seats[seat - 1]?.alive);

export const dealOf = (view: RobberyView) => view.offers.find(({ id }) => id === view.deal);

/** The winners, but none when all just get their stakes back. */
export const gainers = (view: RobberyView) => (dealOf(view)?.even ? [] : view.winners);

/** "+15", "−4" or "0". */
export const signed = (net: number) => (net > 0 ? "+" : net < 0 ? "−" : "") + number(Math.abs(net));

export const isAttack = (event: TableEvent) => "target" in event && "slip" in event;

/** The kinds of weapon that the group put in the pile, which everybody knows. */
export const weaponsInPlay = ({ options }: RobberyView) =>
  (["gun", "knife"] as const).filter((weapon) => (weapon === "gun" ? options.guns : options.knives) > 0);
