import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { site } from "../app/site";
import { recall, remember } from "../app/storage";
import { aboutGame } from "../games";
import { list } from "../i18n/format";
import { GentleToggle } from "../i18n/gentle";
import type { ClassState, Refused, State } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";
import { explain } from "../refusals";
import { AskButton, Asking, isAbsent } from "../seat/handOver";
import { text as seatText } from "../seat/text";
import { LostSeat } from "../seat/WhichSeat";
import { GameArt } from "../setup/GameArt";
import { Button } from "../ui/Button";
import { Input } from "../ui/fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { Reconnecting } from "./connection";
import { nextPlayers, peopleIn } from "./context";
import { text } from "./text";

/** With more people away, as in a class, a newcomer finds their seat by typing its name. */
const MOST_SEATS_OFFERED = 4;

interface Props {
  session: Session;
  snapshot: Snapshot;
  truth: State | ClassState;
}

/** For a game that has one, with the way to soften it. */
export function ContentNote({ game }: { game: string }) {
  const t = text();
  const { contentNote } = aboutGame(game);
  if (!contentNote) return null;
  return (
    <section class="content-note" aria-label={t.contentNoteTitle}>
      <p>
        <strong>{t.contentNoteTitle}.</strong> {contentNote}
      </p>
      <GentleToggle />
    </section>
  );
}

/** Who is here, and what a newcomer can expect. */
function welcomeWords(truth: State | ClassState): (string | false)[] {
  const t = text();
  if (truth.type === "class") return [truth.locked ? t.classLocked : t.joinClass];
  const { people, locked, most, phase } = truth.room;
  const names = people.filter((person) => !person.gone).map((person) => person.name);
  const here = names.length > 0 && t.alreadyHere(list(names));
  if (locked) return [here, t.joinLocked];
  if (nextPlayers(people).length >= most) return [here, t.joinFull];
  return [here || t.firstHere, phase === "playing" && t.joinLate];
}

function NameForm({ session, snapshot, truth }: Props) {
  const t = text();
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [refused, setRefused] = useState<Refused>();
  const room = truth.type === "state" ? truth.room : undefined;
  const { game, locked } = truth.type === "state" ? truth.room : truth;
  const absent = peopleIn(truth).filter(isAbsent);
  const namesake = absent.find(({ id }) => id === refused?.person);
  const offered = namesake ? [namesake] : absent.length <= MOST_SEATS_OFFERED ? absent : [];

  const join = async (observer: boolean) => {
    const answer = await session.join(name, observer);
    setRefused(answer.refused);
    if (!answer.refused) remember("name", name);
  };

  return (
    <Form onSubmit={() => join(false)}>
      <h1>{aboutGame(game).title}</h1>
      <LostSeat snapshot={snapshot} />
      {snapshot.notHandedOver && <p role="alert">{explain(snapshot.notHandedOver)}</p>}
      {welcomeWords(truth).map((words, index) => words && <p class={index ? undefined : "muted"}>{words}</p>)}
      {!room && <ContentNote game={game} />}
      <Input
        label={t.yourName}
        value={name}
        onChange={setName}
        error={namesake ? seatText().isThatYou(namesake.name) : refused && explain(refused)}
        autofocus={Boolean(room)}
        enterKeyHint="go"
      />
      <Button type="submit" kind={locked ? undefined : "primary"} class="large" disabled={!snapshot.live}>
        {t.takeSeat}
      </Button>
      <Button kind="quiet" icon="eye" disabled={!snapshot.live} onClick={() => join(true)}>
        {t.joinAsObserver}
      </Button>
      {absent.length > 0 && !namesake && (
        <p class="hint">
          {seatText().yourPhoneDied} {offered.length === 0 && seatText().typeItsName}
        </p>
      )}
      {offered.map((person) => (
        <AskButton key={person.id} session={session} person={person} />
      ))}
    </Form>
  );
}

export function Join(props: Props) {
  const { session, snapshot, truth } = props;
  const { asking } = snapshot;
  return (
    <Page title={text().joinTitle} class="narrow">
      <Reconnecting snapshot={snapshot} />
      <div class="panel game-panel">
        {truth.type === "state" && <GameArt game={truth.room.game} />}
        {asking ? <Asking session={session} asking={asking} truth={truth} /> : <NameForm {...props} />}
      </div>
      {!site && (
        <Link to={`r/${session.code}/tv`} class="button quiet">
          {text().useAsTv}
        </Link>
      )}
    </Page>
  );
}
