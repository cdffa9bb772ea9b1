// A view of The Robbery: see docs/views.md.
import type { View } from "../../room/table";
import { seatsOf } from "../common/screen";

export type Weapon = "gun" | "knife";
export type Slip = "success" | "failure" | Weapon | "nothing";
export type Pile = "job" | "weapon";
export type Side = "heads" | "tails";

export const PILES: Pile[] = ["job", "weapon"];
export const SLIPS: Record<Pile, Slip[]> = { job: ["success", "failure"], weapon: ["gun", "knife", "nothing"] };

export interface Offer {
  id: number;
  by: number;
  shares: number[];
  backers: number[];
  winners: number[];
}

interface Attack {
  target: number;
  slip: Weapon;
  hit?: boolean;
}

export type TableEvent = { n: number; seat: number } & (
  | { verb: "jobs" | "weapons" | "time" }
  | { verb: "claim" | "show"; slip: Slip }
  | { verb: "take"; slip: Weapon }
  | ({ verb: "shoot" | "stab"; side?: Side } & Attack)
  | ({ verb: "coin"; side: Side } & Attack)
  | { verb: "offer" | "back" | "unback"; offer: number }
);

export interface Seat {
  alive: boolean;
  eliminated_by: number;
  claims: Record<Pile, Slip | null>;
  proven: Record<Pile, Slip | null>;
  holding: Weapon[];
  backs: number;
  kept?: number;
  refund?: number;
  false_claims?: Slip[];
  drew?: Record<Pile, Slip | null>;
}

export interface RobberyView extends View {
  phase: "jobs" | "job_talk" | "talks" | "coin" | "over";
  options: { guns: number; knives: number; payout: "richest" | "returned"; ties: "share" | "nobody" };
  pot: number;
  job: Slip | null;
  weapon: Slip | null;
  secret: boolean;
  holding: Weapon[];
  table: { weapon: Weapon; barred: number }[];
  offers: Offer[];
  events: TableEvent[];
  seats: Seat[];
  deal?: number;
  bank_refund?: number;
}

export const livingSeats = (view: RobberyView) => seatsOf(view).filter((seat) => view.seats[seat - 1]?.alive);

export const isAttack = (event: TableEvent) => "target" in event;

/** The kinds of weapon that the group put in the pile, which everybody knows. */
export const weaponsInPlay = ({ options }: RobberyView) =>
  (["gun", "knife"] as const).filter((weapon) => (weapon === "gun" ? options.guns : options.knives) > 0);
