import "./tv.css";
import { later } from "../app/pages";
import type { PageProps } from "../app/routes";
import { useSpeech } from "../chat/speech";
import { aboutGame, useScreens } from "../games";
import { useAddress } from "../invite/address";
import { Code, Poster } from "../invite/Invite";
import { useSession } from "../link/useSession";
import { People } from "../people/People";
import { Score } from "../room/AfterGame";
import { Banners } from "../room/Banners";
import { Connecting, Ended, Reconnecting } from "../room/connection";
import { hostOf, type RoomProps } from "../room/context";
import { Game } from "../room/Game";
import { useNews } from "../room/news";
import { useResults } from "../room/results";
import { text } from "../room/text";
import { Timers } from "../room/Timers";
import { GameArt } from "../setup/GameArt";
import { HowToPlay } from "../setup/HowToPlay";
import { Summary } from "../setup/Summary";
import { Page } from "../ui/Page";
import { useRootClass } from "../ui/useRootClass";
import { useWakeLock } from "../ui/useWakeLock";
import { FullScreenButton } from "./FullScreenButton";

const Projector = later(({ Projector }) => Projector);

function TvLobby({ session, state: { room } }: RoomProps) {
  const t = text();
  const host = hostOf(room);
  const people = room.people.filter((person) => !room.device || person !== host);
  return (
    <div class="tv-lobby">
      <Poster code={room.code} hidden={room.hide_code} locked={room.locked} />
      <section class="panel game-panel tv-game" aria-labelledby="tv-game">
        <GameArt game={room.game} />
        <div class="stack">
          <h2 id="tv-game">{aboutGame(room.game).title}</h2>
          <HowToPlay game={room.game} />
          <Summary room={room} />
        </div>
      </section>
      <section class="panel tv-crew" aria-label={t.crew}>
        <People session={session} table={{ ...room, people }} host={room.host} />
        {!room.device && (
          <p class="lobby-wait">{room.table ? t.teacherStarts : host ? t.hostStarts(host.name) : t.firstIsHost}</p>
        )}
      </section>
    </div>
  );
}

/** For latecomers, while a game fills the screen. */
function JoinHint({ code }: { code: string }) {
  const address = useAddress();
  return (
    <>
      {address?.reachable && <span class="muted">{address.label}</span>}
      <Code code={code} hidden={false} />
    </>
  );
}

function TvRoom(props: RoomProps) {
  const { snapshot, state } = props;
  const { room } = state;
  const { shown, pacing, recaps } = useResults(state, { tv: true });
  const { view } = shown;
  const speech = useSpeech(props, { toasts: true });
  const title = aboutGame(view?.game ?? room.game).title;
  useNews(state);
  useScreens(room.game);
  const tools = (
    <>
      <Timers {...props} />
      {room.table > 0 && <strong class="badge">{text().table(room.table)}</strong>}
      {view && !room.hide_code && !room.locked && !room.device && <JoinHint code={room.code} />}
      <FullScreenButton />
    </>
  );
  return (
    <Page title={title} class="wide room" tools={tools}>
      <h1 class="sr-only">{title}</h1>
      <Reconnecting snapshot={snapshot} />
      <div class="room-stage">
        <Banners {...props} />
        {recaps}
        {shown.room.phase === "playing" && <Summary room={shown.room} inPlay />}
        {view ? (
          <Game
            {...props}
            tv
            state={shown}
            view={view}
            speech={shown === state ? speech : {}}
            pacing={pacing}
            afterGame={<Score people={shown.room.people} />}
          />
        ) : (
          <TvLobby {...props} />
        )}
      </div>
    </Page>
  );
}

/** r/CODE/tv, and r/CODE/tv/TABLE in a class. It takes no seat, and knows only what a spectator may. */
export function TvPage({ params: [code = "", table] }: PageProps) {
  const [session, snapshot] = useSession(code.toUpperCase(), () => ({
    kind: "screen",
    table: table ? Number(table) : undefined,
  }));
  const { truth, ended } = snapshot;
  useWakeLock();
  useRootClass("tv");

  if (ended) return <Ended reason={ended} />;
  if (!truth) return <Connecting snapshot={snapshot} />;
  if (truth.type === "class") return <Projector session={session} snapshot={snapshot} lesson={truth} />;
  return <TvRoom session={session} snapshot={snapshot} state={truth} />;
}
