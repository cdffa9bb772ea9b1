// A room whose people share one device. The room says whom the cover names, and sends no secret until it is lifted.
import "./device.css";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../app/router";
import { text as appText } from "../app/text";
import { Log } from "../chat/Chat";
import { aboutGame, useScreens } from "../games";
import { command } from "../link/command";
import type { Device, Refused } from "../link/protocol";
import { explain } from "../refusals";
import { Banner } from "../room/Banner";
import { Connecting, Reconnecting } from "../room/connection";
import type { RoomProps } from "../room/context";
import { text as roomText } from "../room/text";
import { Timers } from "../room/Timers";
import { NotStoredBanner } from "../seat/SeatLink";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { DeadEnd, Page } from "../ui/Page";
import { useWakeLock } from "../ui/useWakeLock";
import { Crew } from "./Crew";
import { DeviceMenu } from "./DeviceMenu";
import { SharedGame } from "./SharedGame";
import { text } from "./text";

/** The device is the room's host, and this is its name there. */
const DEVICE_NAME = "Divvy";

type Props = RoomProps & { device: Device };

/** The first to open the room is its device. Any other can watch. */
function Arrival({ session, snapshot, state: { room } }: RoomProps) {
  const isFirst = room.people.length === 0;
  const [refused, setRefused] = useState<Refused>();
  useEffect(() => {
    if (isFirst && snapshot.live) void session.join(DEVICE_NAME).then((answer) => setRefused(answer.refused));
  }, [snapshot.live]);
  if (isFirst && refused)
    return (
      <DeadEnd title={aboutGame(room.game).title} reason={explain(refused)}>
        <Button kind="primary" onClick={() => location.reload()}>
          {appText().reload}
        </Button>
      </DeadEnd>
    );
  if (isFirst) return <Connecting snapshot={snapshot} />;
  return (
    <DeadEnd title={text().elsewhere} reason={text().elsewhereWhy}>
      <Link to={`r/${session.code}/tv`} class="button primary">
        {roomText().useAsTv}
      </Link>
    </DeadEnd>
  );
}

function SharedRoom(props: Props) {
  const t = roomText();
  const { session, snapshot, state, device } = props;
  const { room, view } = state;
  const [open, setOpen] = useState<"menu" | "talk">();
  const close = () => setOpen(undefined);
  const title = aboutGame(view?.game ?? room.game).title;
  useScreens(room.game);
  useWakeLock();

  const tools = (
    <>
      <Timers {...props} />
      {snapshot.lines.length > 0 && (
        <Button kind="quiet" icon="chat" label={text().botsSaid} onClick={() => setOpen("talk")} />
      )}
      <Button kind="quiet" icon="people" label={t.menu} onClick={() => setOpen("menu")} />
    </>
  );
  const scene = [room.round, room.phase, device.next, device.showing, state.seat].join();
  return (
    <Page title={title} class="wide room shared" scene={scene} tools={tools}>
      <h1 class="sr-only">{title}</h1>
      <Reconnecting snapshot={snapshot} />
      <div class="room-stage">
        <div class="banners" role="status">
          {room.paused && (
            <Banner icon="pause" words={t.paused}>
              <Button kind="primary" onClick={() => command(session, { type: "pause", on: false })}>
                {t.resume}
              </Button>
            </Banner>
          )}
          <NotStoredBanner session={session} />
        </div>
        {view ? <SharedGame key={room.round} {...props} view={view} /> : <Crew {...props} />}
      </div>
      {open === "menu" && <DeviceMenu {...props} onClose={close} />}
      {open === "talk" && (
        <Dialog title={text().botsSaid} onClose={close}>
          <Log {...props} />
        </Dialog>
      )}
    </Page>
  );
}

export const OneDevice = (props: Props) => (props.state.you ? <SharedRoom {...props} /> : <Arrival {...props} />);
