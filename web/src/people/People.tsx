import "./people.css";
import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { command } from "../link/command";
import type { Person, Table } from "../link/protocol";
import type { Session } from "../link/session";
import { shownName } from "../room/context";
import { text } from "../room/text";
import { text as setupText } from "../setup/text";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { PersonDialog } from "./PersonDialog";
import { winsOf } from "./wins";

interface Props extends Pick<ComponentProps<typeof PersonDialog>, "naming"> {
  session: Session;
  table: Table;
  you?: number;
  host?: number;
  /** The host or the teacher, who can act on anybody. */
  inCharge?: boolean;
  /** How many tables a class has. */
  tableCount?: number;
}

/** Which games they are in, unless that is this one and the next. */
function partOf({ observer, sits_out, seat }: Person, playing: boolean): string | false {
  const { tags } = text();
  if (observer) return playing && seat ? tags.observerNext : tags.observer;
  return sits_out ? tags.sitsOut : playing && !seat && tags.nextGame;
}

function tagsOf(person: Person, { table, you, host }: Props): string[] {
  const { tags, wins } = text();
  const { levels } = setupText();
  const playing = table.phase === "playing";
  return [
    person.id === you && tags.you,
    person.id === host && tags.host,
    person.bot && `${tags.bot}: ${levels[person.bot as keyof typeof levels]?.name ?? person.bot}`,
    !person.gone && partOf(person, playing),
    person.removed ? tags.removed : person.gone ? tags.gone : person.away && tags.away,
    playing && person.stand_in && tags.standIn,
    playing && table.waiting.includes(person.seat) && tags.awaited,
    winsOf(person) > 0 && wins(winsOf(person)),
  ].filter((tag) => typeof tag === "string");
}

function Row({ person, tags, children }: { person: Person; tags: string[]; children: ComponentChildren }) {
  const name = shownName(person);
  return (
    <li class={classes("person", (person.away ?? person.gone) && "absent")}>
      <Avatar seat={person.seat} name={name} bot={person.bot} />
      <span class="person-words">
        <bdi>{name}</bdi> {tags.length > 0 && <small class="hint">{tags.join(" · ")}</small>}
      </span>
      {children}
    </li>
  );
}

/** Everybody at a table, in the order of their seats. */
export function People(props: Props) {
  const t = text();
  const { session, table, inCharge, tableCount } = props;
  const [chosenId, setChosenId] = useState<number>();
  // Someone who has left is listed only while a stand-in plays on for them.
  const listed = table.people.filter((person) => !person.gone || table.phase === "playing");
  const chosen = listed.find((person) => person.id === chosenId);
  const canReorder = inCharge && !tableCount && table.phase === "lobby" && listed.length > 1;

  // The seats form a ring, so the first moves up to be the last.
  const moveUp = (place: number) => {
    const people = listed.map((person) => person.id);
    people.splice(place ? place - 1 : people.length, 0, ...people.splice(place, 1));
    return command(session, { type: "order", people });
  };

  return (
    <>
      <ol class="people plain">
        {listed.map((person, place) => (
          <Row key={person.id} person={person} tags={tagsOf(person, props)}>
            {canReorder && (
              <Button kind="quiet" icon="up" label={t.moveUp(person.name)} onClick={() => moveUp(place)} />
            )}
            {inCharge && !person.gone && (
              <Button kind="quiet" icon="more" label={t.manage(person.name)} onClick={() => setChosenId(person.id)} />
            )}
          </Row>
        ))}
      </ol>
      {chosen && <PersonDialog {...props} person={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}
