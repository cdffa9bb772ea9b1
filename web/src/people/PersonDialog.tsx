import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { command } from "../link/command";
import type { ClientMessage, Person, Table } from "../link/protocol";
import type { Session } from "../link/session";
import { dealIn, playsNext } from "../room/context";
import { text } from "../room/text";
import { ConfirmHandOver, isAbsent } from "../seat/handOver";
import { text as seatText } from "../seat/text";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";

const OBSERVE = { type: "observe", on: true } as const;

interface Props {
  session: Session;
  table: Table;
  person: Person;
  you?: number;
  tableCount?: number;
  /** On a shared device, which is the host for good: a way to mend the name. */
  naming?: (person: Person, onDone: () => void) => ComponentChildren;
  onClose: () => void;
}

/** What the host or the teacher can do about one person. */
export function PersonDialog({ session, table, person, you, tableCount = 0, naming, onClose }: Props) {
  const t = text();
  const [asking, setAsking] = useState<"host" | "remove">();
  const [heirId, setHeirId] = useState<number>();
  const order = (message: ClientMessage) => async () => (await command(session, message)) && onClose();
  const about = { person: person.id };
  const inGame = table.phase === "playing" && person.seat > 0;
  const isSpareBot = person.bot && !inGame && !person.score;
  const remove = isSpareBot ? order({ type: "remove", ...about }) : () => setAsking("remove");
  const otherTables = Array.from({ length: tableCount }, (_, index) => index + 1).filter(
    (number) => number !== table.table,
  );
  const heirs =
    isAbsent(person) && person.seat ? table.people.filter(({ seat, bot, away }) => !seat && !bot && !away) : [];

  if (heirId) return <ConfirmHandOver session={session} person={person} recipient={{ to: heirId }} onClose={onClose} />;
  if (asking) {
    const words =
      asking === "host" ? { action: t.makeHost, why: t.makeHostWhy } : { action: t.remove, why: t.removeWhy };
    return (
      <Confirm title={person.name} action={words.action} onClose={onClose} onConfirm={order({ type: asking, ...about })}>
        <p>{words.why(person.name)}</p>
      </Confirm>
    );
  }

  return (
    <Dialog title={person.name} onClose={onClose}>
      {!person.bot && (
        <>
          {naming?.(person, onClose)}
          {inGame && (
            <Button icon="bot" onClick={order({ type: "stand_in", on: !person.stand_in, ...about })}>
              {person.stand_in ? t.giveBack : t.giveToBot}
            </Button>
          )}
          {heirs.map(({ id, name }) => (
            <Button key={id} icon="phone" onClick={() => setHeirId(id)}>
              {seatText().handTo(name)}
            </Button>
          ))}
          <Button icon="eye" onClick={order({ ...(playsNext(person) ? OBSERVE : dealIn(person)), ...about })}>
            {playsNext(person) ? t.makeObserver : t.dealIn}
          </Button>
          {!tableCount && !naming && person.id !== you && (
            <Button icon="crown" onClick={() => setAsking("host")}>
              {t.makeHost}
            </Button>
          )}
          {!inGame && otherTables.length > 0 && (
            <fieldset class="field">
              <legend>{t.moveTo}</legend>
              <div class="row spread">
                {otherTables.map((number) => (
                  <Button key={number} onClick={order({ type: "assign", table: number, ...about })}>
                    {t.table(number)}
                  </Button>
                ))}
              </div>
            </fieldset>
          )}
        </>
      )}
      {person.id !== you && (
        <Button kind="danger" icon="close" onClick={remove}>
          {t.remove}
        </Button>
      )}
    </Dialog>
  );
}
