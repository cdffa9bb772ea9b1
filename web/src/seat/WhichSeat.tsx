import { type Seat, seatsIn } from "../link/seats";
import type { Session, Snapshot } from "../link/session";
import { peopleIn } from "../room/context";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { text } from "./text";

/** What became of the seat that this tab had, as far as the room's list of people tells. */
export function LostSeat({ snapshot: { lostSeat, truth } }: { snapshot: Snapshot }) {
  const t = text();
  if (!lostSeat || !truth) return null;
  const { name, person } = lostSeat;
  const handedOver =
    peopleIn(truth).some(({ id, gone }) => id === person && !gone) ||
    (truth.type === "state" ? [truth.room] : truth.tables).some(({ notices }) =>
      notices.some((notice) => notice.kind === "handed_over" && notice.name === name),
    );
  return <p role="status">{!name ? t.lost : handedOver ? t.lostToOther(name) : t.lostForGood(name)}</p>;
}

const labelOf = ({ name, teacher }: Seat) => (teacher ? text().asTeacher : name ? text().playAs(name) : text().unnamed);

/** For a browser that holds several seats in one room. */
export function WhichSeat({ session, snapshot }: { session: Session; snapshot: Snapshot }) {
  const t = text();
  return (
    <Page title={t.which} class="narrow">
      <div class="panel stack">
        <h1>{t.which}</h1>
        <LostSeat snapshot={snapshot} />
        <p>{t.whichWhy}</p>
        {seatsIn(session.code).map((seat) => (
          <Button
            key={seat.token}
            kind={seat.token === session.token ? "primary" : undefined}
            class="large"
            onClick={() => session.takeSeat(seat.token)}
          >
            {labelOf(seat)}
          </Button>
        ))}
      </div>
    </Page>
  );
}

export const ChangeSeatButton = ({ session }: { session: Session }) =>
  seatsIn(session.code).length > 1 ? (
    <Button icon="people" onClick={() => session.askWhichSeat()}>
      {text().change}
    </Button>
  ) : null;
