import { useEffect, useState } from "preact/hooks";
import { Link } from "../app/router";
import { recall, remember } from "../app/storage";
import { text as appText } from "../app/text";
import { list } from "../i18n/format";
import { GentleToggle } from "../i18n/gentle";
import { command } from "../link/command";
import type { ClassState, State } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";
import { explain } from "../refusals";
import { GameArt } from "../setup/GameArt";
import { Button } from "../ui/Button";
import { Input } from "../ui/fields";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { Connecting, Reconnecting } from "./connection";
import { soloPlans } from "./enter";
import { text } from "./text";

interface Props {
  session: Session;
  snapshot: Snapshot;
  truth: State | ClassState;
}

async function playAlone(session: Session, bots: string[]): Promise<boolean> {
  if (!(await command(session, { type: "join", name: recall<string>("name") ?? text().alias }))) return false;
  if (bots.length === 0) return true;
  await Promise.all(bots.map((level) => command(session, { type: "add_bot", level })));
  return command(session, { type: "start" });
}

/** Shown before The Robbery, with the way to soften it. */
export function ContentNote() {
  const t = text();
  return (
    <section class="content-note" aria-label={t.contentNoteTitle}>
      <p>
        <strong>{t.contentNoteTitle}.</strong> {t.contentNote}
      </p>
      <GentleToggle />
    </section>
  );
}

function NameForm({ session, snapshot, truth }: Props) {
  const t = text();
  const [name, setName] = useState(recall<string>("name") ?? "");
  const [error, setError] = useState<string>();
  const room = truth.type === "state" ? truth.room : undefined;
  const game = room?.game ?? "robbery";
  const present = room?.people.filter((person) => !person.gone).map((person) => person.name) ?? [];

  const join = async (observer: boolean) => {
    const { refused } = await session.ask({ type: "join", name, observer });
    if (refused) setError(explain(refused));
    else remember("name", name);
  };

  return (
    <Page title={t.joinTitle} class="narrow">
      <Reconnecting snapshot={snapshot} />
      <div class="panel game-panel">
        {room && <GameArt game={game} />}
        <Form onSubmit={() => join(false)}>
          <h1>{appText().games[game]}</h1>
          <p class="muted">{!room ? t.joinClass : present.length ? t.alreadyHere(list(present)) : t.firstHere}</p>
          {snapshot.tokenRefused && <p>{t.seatGone}</p>}
          {room?.phase === "playing" && <p>{t.joinLate}</p>}
          {!room && <ContentNote />}
          <Input
            label={t.yourName}
            value={name}
            onChange={setName}
            error={error}
            autofocus={Boolean(room)}
            enterKeyHint="go"
          />
          <Button type="submit" kind="primary" class="large" disabled={!snapshot.live}>
            {t.takeSeat}
          </Button>
          <Button kind="quiet" icon="eye" disabled={!snapshot.live} onClick={() => join(true)}>
            {t.joinAsObserver}
          </Button>
        </Form>
      </div>
      <Link to={`r/${session.code}/tv`} class="button quiet">
        {t.useAsTv}
      </Link>
    </Page>
  );
}

export function Join(props: Props) {
  const { session } = props;
  const [bots, setBots] = useState(() => soloPlans.get(session.code));
  useEffect(() => {
    soloPlans.delete(session.code);
    if (bots) void playAlone(session, bots).then((playing) => playing || setBots(undefined));
  }, []);
  return bots ? <Connecting snapshot={props.snapshot} /> : <NameForm {...props} />;
}
