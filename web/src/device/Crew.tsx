// The lobby of a shared device: its people are typed in, one after another.
import { useRef, useState } from "preact/hooks";
import { site } from "../app/site";
import { command } from "../link/command";
import type { Person, Refused } from "../link/protocol";
import type { Session } from "../link/session";
import { AddBotDialog } from "../lobby/dialogs";
import { GamePanel } from "../lobby/Lobby";
import { People } from "../people/People";
import { explain } from "../refusals";
import { nextPlayers, type RoomProps } from "../room/context";
import { text as roomText } from "../room/text";
import { Button } from "../ui/Button";
import { Input } from "../ui/fields";
import { Form } from "../ui/Form";
import { text } from "./text";

function Rename({ session, person, onDone }: { session: Session; person: Person; onDone: () => void }) {
  const [name, setName] = useState(person.name);
  const [refused, setRefused] = useState<Refused>();
  const typed = name.trim();
  const isNew = typed !== "" && typed !== person.name;
  const rename = async () => {
    const answer = await session.ask({ type: "rename", person: person.id, name: typed });
    if (answer.refused) setRefused(answer.refused);
    else onDone();
  };
  return (
    <Form onSubmit={() => isNew && rename()}>
      <Input label={text().newName} value={name} onChange={setName} error={refused && explain(refused)} />
      <Button type="submit" disabled={!isNew}>
        {text().rename}
      </Button>
    </Form>
  );
}

/** Everybody but the device itself. */
export function Players({ session, state: { room, you } }: RoomProps) {
  const people = room.people.filter(({ id }) => id !== you);
  const naming = (person: Person, onDone: () => void) => <Rename session={session} person={person} onDone={onDone} />;
  return <People session={session} table={{ ...room, people }} inCharge naming={naming} />;
}

export function Crew(props: RoomProps) {
  const t = roomText();
  const { session, snapshot, state } = props;
  const { room } = state;
  const [name, setName] = useState("");
  const [refused, setRefused] = useState<Refused>();
  const [addingBot, setAddingBot] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const players = nextPlayers(room.people);
  const isFull = players.length >= room.most;
  const typed = isFull ? "" : name.trim();
  const missing = Math.max(0, room.least - players.length - (typed ? 1 : 0));

  // The field is cleared at once, since the next name may be typed before the answer comes.
  const add = async () => {
    setName("");
    panel.current?.querySelector("input")?.focus();
    const answer = await session.ask({ type: "add_player", name: typed });
    setRefused(answer.refused);
    if (answer.refused) setName((next) => next || typed);
    return !answer.refused;
  };
  // A name that is typed and not yet added is meant to play too.
  const start = async () => {
    if (typed && !(await add())) return;
    for (let added = 0; added < missing; added++) if (!(await command(session, { type: "add_bot" }))) return;
    await command(session, { type: "start" });
  };

  return (
    <div class="lobby">
      <div class="stack">
        <section ref={panel} class="panel lobby-players" aria-labelledby="lobby-players">
          <div class="lobby-heading">
            <h2 id="lobby-players">{text().whoPlays}</h2>
            <span class="muted">{t.seatsTaken(players.length, room.most)}</span>
          </div>
          {players.length === 0 && <p>{text().howItGoes}</p>}
          <Players {...props} />
          {players.length > 2 && <p class="hint">{t.sofaOrder}</p>}
          {!isFull && (
            <Form onSubmit={() => typed && void add()}>
              <Input
                label={text().name}
                value={name}
                onChange={setName}
                error={refused && explain(refused)}
                enterKeyHint="next"
              />
              <div class="row spread">
                <Button type="submit" icon="plus" disabled={!typed}>
                  {text().addPlayer}
                </Button>
                <Button icon="bot" onClick={() => setAddingBot(true)}>
                  {t.addBot}
                </Button>
              </div>
            </Form>
          )}
          {addingBot && <AddBotDialog session={session} game={room.game} onClose={() => setAddingBot(false)} />}
        </section>
      </div>
      <div class="stack">
        <GamePanel {...props} />
        {site && <site.NeedsServer feature="phones" />}
      </div>
      <div class="lobby-start stack">
        {players.length > room.most ? (
          <p class="lobby-wait">{t.tooMany(room.most)}</p>
        ) : (
          <Button
            kind="primary"
            icon="play"
            class="large"
            disabled={!snapshot.live || (!typed && players.every(({ bot }) => bot))}
            onClick={start}
          >
            {missing && (typed || players.length > 0) ? t.startWithBots(missing) : t.start}
          </Button>
        )}
      </div>
    </div>
  );
}
