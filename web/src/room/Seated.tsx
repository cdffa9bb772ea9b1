import { useRef, useState } from "preact/hooks";
import { later } from "../app/pages";
import { Chat, ChatButton } from "../chat/Chat";
import { useSpeech } from "../chat/speech";
import { aboutGame, useScreens } from "../games";
import type { State, View } from "../link/protocol";
import { Lobby } from "../lobby/Lobby";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { useMedia } from "../ui/useMedia";
import { AfterGame } from "./AfterGame";
import { Banners } from "./Banners";
import { Reconnecting } from "./connection";
import { gameKey, type RoomProps } from "./context";
import { Game } from "./Game";
import { Menu } from "./Menu";
import { useNews } from "./news";
import { useResults } from "./results";
import { text } from "./text";
import { Timers } from "./Timers";

const FromTeacher = later(
  ({ FromTeacher }) => FromTeacher,
  () => null,
);

/** The game on the table, unless it was over before this player came. */
function useViewToShow({ view, seat, room }: State): View | null {
  const witnessed = useRef<string>();
  const game = gameKey(room);
  if (view && (seat || !view.over)) witnessed.current = game;
  return witnessed.current === game ? view : null;
}

/** The page of someone who has joined: the lobby or the game, with the chat and the menu. */
export function Seated(props: RoomProps) {
  const { snapshot, state } = props;
  const [menuOpen, setMenuOpen] = useState(false);
  const chatBeside = useMedia("(min-width: 75rem)");
  const speech = useSpeech(props, { toasts: !chatBeside });
  const view = useViewToShow(state);
  const { pacing, recaps } = useResults(state, { tv: false });
  const title = aboutGame(view?.game ?? state.room.game).title;
  const awaited = state.room.phase === "playing" && state.room.waiting.includes(state.seat);
  useNews(state);
  useScreens(state.room.game);

  const tools = (
    <>
      {state.room.table > 0 && !view && <strong class="badge">{text().table(state.room.table)}</strong>}
      <Timers {...props} />
      {!chatBeside && <ChatButton {...props} />}
      <Button kind="quiet" icon="people" label={text().menu} onClick={() => setMenuOpen(true)} />
    </>
  );
  return (
    <Page
      title={awaited ? `${text().yourMove} · ${title}` : title}
      class="wide room"
      scene={view ? gameKey(state.room) : "lobby"}
      tools={tools}
    >
      <h1 class="sr-only">{title}</h1>
      <Reconnecting snapshot={snapshot} />
      <div class="room-stage">
        {state.room.table > 0 && <FromTeacher {...props} />}
        <Banners {...props} />
        {recaps}
        {view ? (
          <Game {...props} view={view} speech={speech} pacing={pacing} afterGame={<AfterGame {...props} />} />
        ) : (
          <Lobby {...props} />
        )}
      </div>
      {chatBeside && <Chat {...props} beside />}
      {menuOpen && <Menu {...props} onClose={() => setMenuOpen(false)} />}
    </Page>
  );
}
