import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { command } from "../link/command";
import type { Person } from "../link/protocol";
import { SetupDialog } from "../lobby/dialogs";
import { StartButton } from "../lobby/StartButton";
import { winsOf } from "../people/wins";
import { Button } from "../ui/Button";
import { isHost, type RoomProps } from "./context";
import { text } from "./text";

/** Games won in this room, the leader first. */
export function Score({ people }: { people: Person[] }) {
  const ranked = people
    .filter((person) => !person.removed && (person.seat || person.score))
    .sort((one, other) => winsOf(other) - winsOf(one));
  return (
    <div class="score">
      <span class="eyebrow">{text().score}</span>
      <ul class="plain">
        {ranked.map((person) => (
          <li key={person.id}>
            <bdi>{person.name}</bdi> <b>{winsOf(person)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** `children` are more buttons. */
export function AfterGame({ children, ...props }: RoomProps & { children?: ComponentChildren }) {
  const t = text();
  const { session, state } = props;
  const [changing, setChanging] = useState(false);
  return (
    <div class="after-game stack">
      <div class="row spread">
        <StartButton {...props} words={t.playAgain} />
        {isHost(state) && <Button onClick={() => setChanging(true)}>{t.changeGame}</Button>}
        {children}
      </div>
      <Score people={state.room.people} />
      {changing && (
        <SetupDialog
          session={session}
          room={state.room}
          onSaved={() => command(session, { type: "lobby" })}
          onClose={() => setChanging(false)}
        />
      )}
    </div>
  );
}
