import { useEffect, useState } from "preact/hooks";
import { command } from "../link/command";
import type { ClientMessage, Person, Room } from "../link/protocol";
import { Asks } from "../seat/handOver";
import { NotStoredBanner } from "../seat/SeatLink";
import { Button } from "../ui/Button";
import { Banner } from "./Banner";
import { isHost, meIn, playsNext, type RoomProps } from "./context";
import { text } from "./text";

/** Longer than a reload takes. */
const GRACE_MS = 2000;

/** Somebody whom the table waits for, and who has been away for more than a moment. */
function useMissed({ people, waiting }: Room): Person | undefined {
  const absent = people.find((person) => person.away && !person.stand_in && waiting.includes(person.seat));
  const [missedId, setMissedId] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setMissedId(absent?.id), absent ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [absent?.id]);
  return absent?.id === missedId ? absent : undefined;
}

/** The one thing that most keeps this player from playing, with its cure. */
function MostPressing({ session, state }: RoomProps) {
  const t = text();
  const { room } = state;
  const me = meIn(state);
  const offer = (words: string, message: ClientMessage) => (
    <Button kind="primary" onClick={() => command(session, message)}>
      {words}
    </Button>
  );
  const missed = useMissed(room);

  if (room.paused)
    return (
      <Banner icon="pause" words={t.paused}>
        {isHost(state) && offer(t.resume, { type: "pause", on: false })}
      </Banner>
    );
  if (me?.stand_in)
    return (
      <Banner icon="bot" words={t.botPlaysForYou}>
        {offer(t.takeBack, { type: "stand_in", on: false })}
      </Banner>
    );
  // The other players see on the table who is away, and their screens keep still.
  if (missed && (isHost(state) || !me))
    return (
      <Banner icon="clock" words={t.waitingForAway(missed.name)}>
        {me && offer(t.giveToBot, { type: "stand_in", person: missed.id, on: true })}
      </Banner>
    );
  return me && !state.seat ? <Banner icon="eye" words={playsNext(me) ? t.latecomer : t.observing} /> : null;
}

export function Banners(props: RoomProps) {
  const { session, snapshot, state } = props;
  const { room } = state;
  return (
    <div class="banners" role="status">
      {isHost(state) && <Asks session={session} asks={room.asks} people={room.people} />}
      {room.phase === "playing" && <MostPressing {...props} />}
      {state.you > 0 && <NotStoredBanner session={session} />}
      {snapshot.withheld && room.chat && !state.view && <Banner icon="lock" words={text().chatWithheld} />}
    </div>
  );
}
