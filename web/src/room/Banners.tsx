import type { ComponentChildren } from "preact";
import { command } from "../link/command";
import type { Outgoing } from "../link/protocol";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { isHost, meIn, type RoomProps } from "./context";
import { text } from "./text";

const Banner = ({ icon, words, children }: { icon: IconName; words: string; children?: ComponentChildren }) => (
  <div class="banner">
    <Icon name={icon} />
    <p>{words}</p>
    {children}
  </div>
);

/** The one thing that most keeps this player from playing, with its cure. */
function MostPressing({ session, state }: RoomProps) {
  const t = text();
  const { room } = state;
  const me = meIn(state);
  const offer = (words: string, message: Outgoing) => <Button kind="primary" onClick={() => command(session, message)}>{words}</Button>;
  const missed = room.people.find((person) => person.away && !person.stand_in && room.waiting.includes(person.seat));

  if (room.paused) return <Banner icon="pause" words={t.paused}>{isHost(state) && offer(t.resume, { type: "pause", on: false })}</Banner>;
  if (me?.stand_in) return <Banner icon="bot" words={t.botPlaysForYou}>{offer(t.takeBack, { type: "stand_in", on: false })}</Banner>;
  if (me && !state.seat) return <Banner icon="eye" words={me.observer ? t.observing : t.latecomer} />;
  if (!missed) return null;
  return (
    <Banner icon="clock" words={t.waitingForAway(missed.name)}>
      {isHost(state) && offer(t.giveToBot, { type: "stand_in", person: missed.id, on: true })}
    </Banner>
  );
}

export const Banners = (props: RoomProps) => (
  <div class="banners" role="status">{props.state.room.phase === "playing" && <MostPressing {...props} />}</div>
);
