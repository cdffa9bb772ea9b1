// Made from src/games/robbery/schema.json by `make types`. Do not edit.
import type { ClassResult, ClassTable, View } from "../../link/protocol";

export type RobberyView = View & {
  game: "robbery";
  options: RobberyOptions;
  phase: Stage;
  pot: number;
  job: Slip | null;
  weapon: Slip | null;
  /** This seat holds a weapon that is still secret. */
  secret: boolean;
  holding: Weapon[];
  /** Dropped weapons, each with the seat that may not take it, or 0. */
  table: {
    weapon: Weapon;
    barred: number;
  }[];
  offers: Offer[];
  offers_made: number;
  /** The last 16 moves, oldest first. */
  events: TableEvent[];
  seats: RobberySeat[];
  /** At the end: the agreed offer, or 0. */
  deal?: number;
  /** At the end. */
  bank_refund?: number;
};
export type Stage = "jobs" | "job_talk" | "talks" | "coin" | "over";
export type Slip = "success" | "failure" | "gun" | "knife" | "nothing";
export type Weapon = "gun" | "knife";
export type TableEvent = {
  /** The move's number, from 1. */
  n: number;
  /** 0 for chance. */
  seat: number;
} & (
  | {
      verb: "jobs" | "weapons" | "time";
    }
  | {
      verb: "claim" | "show";
      slip: Slip;
    }
  | {
      verb: "take";
      slip: Weapon;
    }
  | {
      verb: "shoot" | "stab";
      target: number;
      slip: Weapon;
      hit?: true;
      /** The call, when a coin decides. */
      side?: "heads" | "tails";
    }
  | {
      verb: "coin";
      target: number;
      slip: Weapon;
      hit: boolean;
      side: Side;
    }
  | {
      verb: "threaten" | "promise" | "accuse";
      target: number;
    }
  | {
      verb: "offer" | "back" | "unback";
      offer: number;
    }
);
export type Side = "heads" | "tails";
export type RobberyProgress = ClassTable & {
  stage: Stage | null;
  offers: number;
  attacks: number;
};
export type RobberyResult = ClassResult & {
  outcome: "deal" | "time" | "stopped";
  stage?: Stage | null;
  pot?: number | null;
  offers: number;
  attacks: number;
  eliminated: number;
  claims: number;
  lies: number;
  /** Null with no deal. */
  shares: number[] | null;
  /** Their Gini coefficient. */
  inequality: number | null;
};

export interface RobberyOptions {
  slips: number;
  guns: number;
  knives: number;
  failures: number;
  stakes: number[];
  bank: number;
  payout: "richest" | "returned" | "shares";
  ties: "share" | "nobody";
  knife_reach: "living" | "seat";
  fumbler_may_take: boolean;
  clock: number;
  talk: boolean;
}
export interface Offer {
  id: number;
  by: number;
  shares: number[];
  /** What each seat would gain or lose by it. */
  nets: number[];
  /** All would tie, and each just get their stake back. */
  even: boolean;
  backers: number[];
  /** Who would win by it. */
  winners: number[];
}
export interface RobberySeat {
  alive: boolean;
  eliminated_by: number;
  claims: Slips;
  proven: Slips;
  /** As far as everybody knows. */
  holding: Weapon[];
  /** An offer's id, or 0. */
  backs: number;
  attacks: number;
  /** A seat, or 0, as are the next two. */
  threatens: number;
  promises: number;
  accuses: number;
  /** Seats, over the whole game, as are the next three. */
  attacked: number[];
  threatened: number[];
  threats_carried_out: number[];
  promises_broken: number[];
  /** At the end, as are the rest. */
  kept?: number;
  refund?: number;
  net?: number;
  drew?: Slips;
  /** Whom it threatened while it held no weapon. */
  bluffed?: number[];
  false_claims?: Slip[];
}
export interface Slips {
  job: Slip | null;
  weapon: Slip | null;
}
