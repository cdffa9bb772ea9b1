// Handing the seat of someone who is away to a newcomer: the newcomer's side, and the host's or the teacher's.
import { useState } from "preact/hooks";
import { text as appText } from "../app/text";
import { command } from "../link/command";
import type { ClassState, Person, SeatAsk, State } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";
import { Banner } from "../room/Banner";
import { hostOf, peopleIn } from "../room/context";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { text } from "./text";

export const isAbsent = ({ away, gone, bot }: Person) => Boolean(away && !gone && !bot);

/** Short enough to say across a room, so that the host can tell who asks. */
const spoken = (ask: number) => 100 + (ask % 900);

export const AskButton = ({ session, person }: { session: Session; person: Person }) => (
  <Button icon="phone" disabled={!session.snapshot.value.live} onClick={() => session.askForSeat(person.id)}>
    {text().askFor(person.name)}
  </Button>
);

interface AskingProps {
  session: Session;
  asking: NonNullable<Snapshot["asking"]>;
  truth: State | ClassState;
}

/** While the newcomer waits for an answer. */
export function Asking({ session, asking, truth }: AskingProps) {
  const t = text();
  const host = truth.type === "state" ? hostOf(truth.room) : undefined;
  return (
    <div class="stack">
      <h1>{t.asking(peopleIn(truth).find(({ id }) => id === asking.person)?.name ?? "")}</h1>
      <p role="status">
        <span class="spinner" /> {!host ? t.waitForTeacher : host.away ? t.hostAway : t.waitForHost(host.name)}{" "}
        {asking.ask !== undefined && t.yourNumber(spoken(asking.ask))}
      </p>
      <Button onClick={() => session.stopAsking()}>{appText().cancel}</Button>
    </div>
  );
}

interface HandOverProps {
  session: Session;
  person: Person;
  /** Someone who asks for it, or a member without a seat. */
  recipient: { ask: number } | { to: number };
  onClose: () => void;
}

export const ConfirmHandOver = ({ session, person, recipient, onClose }: HandOverProps) => (
  <Confirm
    title={text().handOverTitle(person.name)}
    action={text().handOver}
    onClose={onClose}
    onConfirm={() => command(session, { type: "hand_over", person: person.id, ...recipient })}
  >
    <p>{text().handOverWhy(person.name)}</p>
  </Confirm>
);

function AskBanner({ session, ask, person }: { session: Session; ask: number; person: Person }) {
  const t = text();
  const [confirming, setConfirming] = useState(false);
  return (
    <Banner icon="phone" wordy words={t.asked(person.name, spoken(ask))}>
      <Button kind="primary" onClick={() => setConfirming(true)}>
        {t.handOver}
      </Button>
      <Button onClick={() => command(session, { type: "turn_down", ask })}>{t.turnDown}</Button>
      {confirming && (
        <ConfirmHandOver session={session} person={person} recipient={{ ask }} onClose={() => setConfirming(false)} />
      )}
    </Banner>
  );
}

/** The oldest question, for whoever may answer it. One at a time, so that strangers can't fill the screen. */
export function Asks({ session, asks: [first], people }: { session: Session; asks: SeatAsk[]; people: Person[] }) {
  const person = people.find(({ id }) => id === first?.person);
  return first && person ? <AskBanner key={first.ask} session={session} ask={first.ask} person={person} /> : null;
}
