import { useState } from "preact/hooks";
import { text as appText } from "../app/text";
import { Chat, ChatButton } from "../chat/Chat";
import { useSpeech } from "../chat/speech";
import { Lobby } from "../lobby/Lobby";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { useMedia } from "../ui/useMedia";
import { AfterGame } from "./AfterGame";
import { Banners } from "./Banners";
import { Reconnecting } from "./connection";
import type { RoomProps } from "./context";
import { Game } from "./Game";
import { Menu } from "./Menu";
import { useNews } from "./news";
import { text } from "./text";
import { Timers } from "./Timers";

/** The page of someone who has joined: the lobby or the game, with the chat and the menu. */
export function Seated(props: RoomProps) {
  const { snapshot, state } = props;
  const [menuOpen, setMenuOpen] = useState(false);
  const chatBeside = useMedia("(min-width: 75rem)");
  const speech = useSpeech(props, { toasts: !chatBeside });
  const title = appText().games[state.view?.game ?? state.room.game];
  useNews(state);

  const tools = (
    <>
      <Timers {...props} />
      {!chatBeside && <ChatButton {...props} />}
      <Button kind="quiet" icon="people" label={text().menu} onClick={() => setMenuOpen(true)} />
    </>
  );
  return (
    <Page title={title} class="wide room" tools={tools}>
      <h1 class="sr-only">{title}</h1>
      <Reconnecting snapshot={snapshot} />
      <div class="room-stage">
        <Banners {...props} />
        {state.view ? <Game {...props} view={state.view} speech={speech} afterGame={<AfterGame {...props} />} /> : <Lobby {...props} />}
      </div>
      {chatBeside && <Chat {...props} beside />}
      {menuOpen && <Menu {...props} onClose={() => setMenuOpen(false)} />}
    </Page>
  );
}
