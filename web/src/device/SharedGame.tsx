// A game on a shared device is at any time one of three things: a cover, one seat's own screen, or the table for all.
import { useRef, useState } from "preact/hooks";
import { useSpeech } from "../chat/speech";
import { gameNamed, GameScreen } from "../games";
import { namesOf } from "../games/common/screen";
import { SHARED_SCREENS } from "../games/later";
import { command } from "../link/command";
import type { Device, View } from "../link/protocol";
import { explain } from "../refusals";
import { AfterGame } from "../room/AfterGame";
import type { RoomProps } from "../room/context";
import { playersOf } from "../room/Game";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { GoOn } from "./buttons";
import { Cover, Curtain, useLifted } from "./Cover";
import type { SharedProps } from "./screens";
import { text } from "./text";

type Props = RoomProps & { view: View; device: Device };

function useShared(props: Props): SharedProps {
  const { session, snapshot, state, view, device } = props;
  const { room } = state;
  const { decision } = view;
  const game = gameNamed(view.game);
  const players = playersOf(room);
  const onTheirWay = useRef(new Set<string>()).current;

  const moveFor = async (seats: number[], move: string) => {
    const key = `${seats.join()} ${move}`;
    if (onTheirWay.has(key)) return false;
    onTheirWay.add(key);
    const { refused } = await session.ask({ type: "move", seats, move, decision });
    onTheirWay.delete(key);
    if (refused)
      toast(refused.code === "covered" ? text().notMade : explain(refused, room.people, game.about().refusals), "refusal");
    return !refused;
  };
  return {
    view,
    device,
    players,
    people: players.flatMap(({ bot }, index) => (bot || game.isOut?.({ ...view, seat: index + 1 }) ? [] : index + 1)),
    waiting: room.waiting,
    speech: useSpeech(props, { toasts: false }),
    frozen: !snapshot.live || room.paused,
    tv: false,
    guided: false,
    sending: [],
    gameId: view.over ? room.games[room.games.length - 1] : undefined,
    afterGame: (
      <AfterGame {...props}>
        <Button onClick={() => command(session, { type: "lobby" })}>{text().changePlayers}</Button>
      </AfterGame>
    ),
    moveFor,
    move: (move) => moveFor([view.seat], move),
    ready: () => command(session, { type: "ready" }),
    pass: (seat) => command(session, { type: "pass", seat }),
    goOn: () => command(session, { type: "seen", decision }),
  };
}

export function SharedGame(props: Props) {
  const t = text();
  const { session, snapshot, view, device } = props;
  const shared = useShared(props);
  const screens = SHARED_SCREENS[view.game];
  const name = namesOf(shared.players)(device.next);
  const [lifted, setLifted] = useLifted(snapshot.live);
  const [choosing, setChoosing] = useState(false);
  // Whether all are looking at the device, and whether they have a reveal to catch up with.
  const [company, setCompany] = useState<"apart" | "gathered" | "idle">(device.showing ? "apart" : "idle");
  if (device.next && company !== "apart") setCompany("apart");

  if (device.next && !(lifted && view.seat)) {
    const lift = () => {
      setLifted(true);
      setChoosing(false);
      return command(session, { type: "lift", seat: device.next });
    };
    const cover = { name, choosing, onChoosing: setChoosing, offline: !snapshot.live, onLift: lift };
    return <Cover {...shared} {...cover} />;
  }

  if (view.seat) {
    const hide = () => {
      setLifted(false);
      return shared.goOn();
    };
    const disown = () => {
      setLifted(false);
      setChoosing(true);
      return shared.pass(view.seat);
    };
    return (
      <>
        <div class="banner lifted">
          <p class="one-line">
            <b>{name}</b>
          </p>
          <Button onClick={disown}>{t.notMe}</Button>
          {!screens && <Button onClick={hide}>{t.hide}</Button>}
        </div>
        {screens ? <screens.Own key={view.seat} {...shared} /> : <GameScreen key={view.seat} {...shared} />}
        {screens && (
          <div class="dock">
            <div class="dock-row">
              <Button kind="primary" icon="lock" class="large" onClick={hide}>
                {t.done}
              </Button>
            </div>
          </div>
        )}
      </>
    );
  }

  const pacing = { fromStart: false, hurried: false, onResult: () => {}, held: device.showing };
  if (screens) return <screens.Middle {...shared} pacing={pacing} />;
  if (company === "apart" && (device.showing || view.over))
    return <Curtain title={t.gather} why={t.gatherWhy} action={t.reveal} onAction={() => setCompany("gathered")} />;
  return (
    <>
      <GameScreen key="table" {...shared} pacing={{ ...pacing, held: view.over ? company === "gathered" : device.showing }} />
      {device.showing && (
        <div class="dock">
          <GoOn {...shared} />
        </div>
      )}
    </>
  );
}
