import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { site } from "../app/site";
import { text as appText } from "../app/text";
import { InviteDialog } from "../invite/Invite";
import { text as inviteText } from "../invite/text";
import { command } from "../link/command";
import type { ClientMessage } from "../link/protocol";
import { People } from "../people/People";
import { RulesDialog } from "../rules/Rules";
import { SeatLinkDialog } from "../seat/SeatLink";
import { ChangeSeatButton } from "../seat/WhichSeat";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { dealIn, isHost, meIn, playsNext, type RoomProps } from "./context";
import { RoomSwitches } from "./RoomSwitches";
import { text } from "./text";

export type Item = "rules" | "invite" | "move" | "end" | "leave";

export type MenuProps = RoomProps & { onClose: () => void };
type ButtonsProps = MenuProps & { onItem: (item: Item) => void };

export function ItemDialog({ item, session, state, onClose }: MenuProps & { item: Item }) {
  const t = text();
  switch (item) {
    case "rules":
      return <RulesDialog room={state.room} game={state.view?.game ?? state.room.game} onClose={onClose} />;
    case "invite":
      return <InviteDialog code={session.code} locked={state.room.locked} onClose={onClose} />;
    case "move":
      return <SeatLinkDialog session={session} onClose={onClose} />;
    case "end":
    case "leave":
      return (
        <Confirm title={t[item]} action={t[item]} onClose={onClose} onConfirm={() => command(session, { type: item })}>
          <p>{t[`${item}Why`]}</p>
        </Confirm>
      );
  }
}

/** The rules, and what the host can do with the game on the table. */
export function GameButtons({ session, state, onItem, onClose }: ButtonsProps) {
  const t = text();
  const { room } = state;
  const order = (message: ClientMessage) => () => command(session, message).then(onClose);
  return (
    <>
      {isHost(state) && room.phase === "playing" && (
        <>
          <Button icon={room.paused ? "play" : "pause"} onClick={order({ type: "pause", on: !room.paused })}>
            {room.paused ? t.resume : t.pause}
          </Button>
          <Button icon="close" onClick={() => onItem("end")}>
            {t.end}
          </Button>
        </>
      )}
      {isHost(state) && room.phase === "over" && (
        <Button icon="people" onClick={order({ type: "lobby" })}>
          {t.toLobby}
        </Button>
      )}
      <Button icon="book" onClick={() => onItem("rules")}>
        {appText().rules}
      </Button>
    </>
  );
}

export function OtherScreens({ session, state, onItem }: ButtonsProps) {
  const t = text();
  const { table } = state.room;
  return (
    <>
      <Link to={`r/${session.code}/tv${table ? `/${table}` : ""}`} target="_blank" class="button">
        <Icon name="tv" />
        {t.openTv}
      </Link>
      <Button icon="phone" onClick={() => onItem("move")}>
        {t.moveSeat}
      </Button>
    </>
  );
}

/** Who is here, the host's tools, and what a player can do with their own seat. */
export function Menu(props: MenuProps) {
  const t = text();
  const { session, state, onClose } = props;
  const { room } = state;
  const [item, setItem] = useState<Item>();
  if (item) return <ItemDialog {...props} item={item} />;

  const me = meIn(state);
  const playing = room.phase === "playing";
  const order = (message: ClientMessage) => () => command(session, message).then(onClose);
  return (
    <Dialog title={t.menu} onClose={onClose}>
      <div class="menu-grid">
        <GameButtons {...props} onItem={setItem} />
        {!site && (
          <>
            <Button icon="share" onClick={() => setItem("invite")}>
              {inviteText().invite}
            </Button>
            <OtherScreens {...props} onItem={setItem} />
          </>
        )}
        <ChangeSeatButton session={session} />
      </div>
      {site && <site.NeedsServer feature="phones" />}
      {room.phase !== "lobby" && (
        <People session={session} table={room} you={state.you} host={room.host} inCharge={isHost(state)} />
      )}
      {isHost(state) && (
        <>
          <h3>{t.hostTools}</h3>
          <RoomSwitches session={session} settings={room} />
        </>
      )}
      <div class="row spread">
        {playing && state.seat > 0 && !me?.stand_in && (
          <Button icon="bot" onClick={order({ type: "stand_in", on: true })}>
            {t.letBotPlay}
          </Button>
        )}
        {me && (
          <Button icon="eye" onClick={order(playsNext(me) ? { type: "sit_out", on: true } : dealIn(me))}>
            {playsNext(me) ? t.sitOut : t.playNext}
          </Button>
        )}
        {!site && (
          <Button icon="back" onClick={() => setItem("leave")}>
            {t.leave}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
