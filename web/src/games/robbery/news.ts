// The table's events as sentences, sounds and a moment of drama.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { list, number } from "../../i18n/format";
import { announce, toast } from "../../ui/notices";
import type { NameOf, ScreenProps } from "../common/screen";
import { play, type Sound } from "../common/sound";
import { useWatched } from "../common/useWatched";
import { ownNetSentence, verdictSentence } from "./Result";
import type { RobberyView, TableEvent } from "./schema";
import { story, text } from "./text";
import { isAttack, signed, SLIPS } from "./view";

const DRAMA_MS = 4000;
/** While the next attack waits for the stage. */
const HURRIED_DRAMA_MS = 2000;

export function eventSentence(event: TableEvent, nameOf: NameOf): string {
  const { slips, sides } = text();
  const words = story();
  const name = nameOf(event.seat);
  // The table shows the details that a story in text adds.
  switch (event.verb) {
    case "jobs":
    case "weapons":
      return words[event.verb]("");
    case "time":
      return words.time;
    case "claim":
      return words.claims(name, words[`drew_${event.slip}`]);
    case "show":
      return words[SLIPS.job.includes(event.slip) ? "shows_job" : "shows_weapon"](name, slips[event.slip]);
    case "take":
      return words.takes(name, words[`the_${event.slip}`]);
    case "offer":
      return words.offers(name, event.offer, "");
    case "back":
    case "unback":
      return words[`${event.verb}s`](name, event.offer);
    case "threaten":
    case "promise":
    case "accuse":
      return words[`${event.verb}s`](name, nameOf(event.target));
    case "shoot":
    case "stab":
      return event.side
        ? words[`${event.verb}s_at`](name, nameOf(event.target), sides[event.side])
        : words[`${event.verb}s`](name, nameOf(event.target));
    case "coin":
      return event.hit
        ? words.right_call(name, nameOf(event.target), sides[event.side])
        : words.wrong_call(name, nameOf(event.target), sides[event.side], words[`the_${event.slip}`]);
  }
}

/** "Ann 40, Bo 30 and Cy 0", for the living. */
export const sharesSentence = (view: RobberyView, shares: number[], nameOf: NameOf) =>
  list(shares.flatMap((share, index) => (view.seats[index]?.alive ? `${nameOf(index + 1)} ${number(share)}` : [])));

const offerMade = (event: TableEvent, view: RobberyView) =>
  event.verb === "offer" ? view.offers.find(({ id }) => id === event.offer) : undefined;

function ownPart(event: TableEvent, view: RobberyView): string {
  const at = view.seat - 1;
  const offer = event.seat !== view.seat && view.seats[at]?.alive && offerMade(event, view);
  return offer ? ` ${text().yourShare(number(offer.shares[at] ?? 0), signed(offer.nets[at] ?? 0))}` : "";
}

/** With the player's own share of an offer, since a phone has room for only the best backed one. */
export const headlineSentence = (event: TableEvent, view: RobberyView, nameOf: NameOf) =>
  eventSentence(event, nameOf) + ownPart(event, view);

/** With an offer's shares, for whoever can't see it. */
export function fullSentence(event: TableEvent, view: RobberyView, nameOf: NameOf): string {
  const offer = offerMade(event, view);
  return eventSentence(event, nameOf) + (offer ? ` ${sharesSentence(view, offer.shares, nameOf)}.` : "");
}

const putsOut = (event: TableEvent) => "hit" in event && event.hit;

/** The verdict, and the last attack that put somebody out. */
export function recap(view: RobberyView, nameOf: NameOf): string {
  const lastHit = view.events.filter(putsOut).pop();
  const call = lastHit?.verb === "coin" && view.events.find(({ n }) => n === lastHit.n - 1);
  const attack = [call, lastHit].flatMap((event) => (event ? eventSentence(event, nameOf) : []));
  return [verdictSentence(view, nameOf), ...attack].join(" ");
}

function soundOf(event: TableEvent): Sound {
  if (event.verb === "jobs" || event.verb === "weapons") return "deal";
  if (event.verb === "coin") return "coin";
  if (!isAttack(event)) return "tick";
  return event.slip === "gun" ? "shot" : "knock";
}

/** Tells each new event once. Returns the attack that holds the stage: one that puts a player out is never cut short. */
export function useNews({ view, replay, pacing }: ScreenProps<RobberyView>, nameOf: NameOf): TableEvent | undefined {
  const latest = view.events[view.events.length - 1];
  const told = useRef(pacing?.fromStart ? 0 : (latest?.n ?? 0) - (pacing?.held ? 1 : 0));
  const [[drama, next], setAttacks] = useState<TableEvent[]>([]);

  // What was held has been seen by all, and must not keep the next attack waiting.
  useLayoutEffect(() => {
    if (pacing?.held) return () => setAttacks([]);
  }, [pacing?.held]);

  useEffect(() => {
    const news = view.events.filter(({ n }) => n > told.current);
    told.current = latest?.n ?? 0;
    // A player who is busy in a dialog can't see the table, and has to be shown an attack, or what is said to them.
    const busy = document.querySelector("dialog[open]");
    for (const event of news) {
      const isUrgent = isAttack(event) || ("target" in event && event.target === view.seat);
      (busy && isUrgent ? toast : announce)(fullSentence(event, view, nameOf) + ownPart(event, view));
    }
    if (view.over) announce(verdictSentence(view, nameOf) + ownNetSentence(view));
    const attacks = news.filter(isAttack);
    const newest = attacks.pop();
    const loudest = newest ?? news.pop();
    if (loudest) play(soundOf(loudest));
    if (newest) setAttacks((earlier) => [...(replay ? [] : [...earlier, ...attacks].filter(putsOut)), newest]);
  }, [latest?.n]);

  const stay = next ? HURRIED_DRAMA_MS : pacing?.held ? undefined : DRAMA_MS;
  useWatched(drama, drama && stay, () => setAttacks((attacks) => attacks.slice(1)));

  return drama;
}
