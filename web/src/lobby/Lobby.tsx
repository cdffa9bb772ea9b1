import "./lobby.css";
import { useState } from "preact/hooks";
import { site } from "../app/site";
import { text as appText } from "../app/text";
import { aboutGame } from "../games";
import { Code, InviteDialog, SharedLink } from "../invite/Invite";
import { text as inviteText } from "../invite/text";
import { command } from "../link/command";
import type { Room } from "../link/protocol";
import { People } from "../people/People";
import { dealIn, isHost, meIn, nextPlayers, playsNext, type RoomProps } from "../room/context";
import { ContentNote } from "../room/Join";
import { text } from "../room/text";
import { RulesDialog } from "../rules/Rules";
import { GameArt } from "../setup/GameArt";
import { HowToPlay } from "../setup/HowToPlay";
import { Summary } from "../setup/Summary";
import { Button } from "../ui/Button";
import { useMedia } from "../ui/useMedia";
import { AddBotDialog, SetupDialog } from "./dialogs";
import { StartButton } from "./StartButton";

function InvitePanel({ room }: { room: Room }) {
  const t = inviteText();
  const [open, setOpen] = useState(false);
  const unfolded = useMedia("(min-width: 48rem) and (min-height: 30.01rem)") && !room.hide_code;
  return (
    <section class="panel lobby-invite" aria-label={t.invite}>
      <div>
        <h2 class="eyebrow">{room.locked ? t.locked : t.roomCode}</h2>
        <Code code={room.code} hidden={room.hide_code} />
      </div>
      {unfolded ? (
        <SharedLink path={`r/${room.code}`} />
      ) : (
        <Button icon="share" onClick={() => setOpen(true)}>
          {t.invite}
        </Button>
      )}
      {open && <InviteDialog code={room.code} locked={room.locked} onClose={() => setOpen(false)} />}
    </section>
  );
}

function PlayersPanel({ session, state }: RoomProps) {
  const t = text();
  const { room } = state;
  const [addingBot, setAddingBot] = useState(false);
  const players = nextPlayers(room.people).length;
  const me = meIn(state);
  return (
    <section class="panel lobby-players" aria-labelledby="lobby-players">
      <div class="lobby-heading">
        <h2 id="lobby-players">{room.table ? t.table(room.table) : t.crew}</h2>
        <span class="muted">{t.seatsTaken(players, room.most)}</span>
      </div>
      <People
        session={session}
        table={{ ...room, phase: "lobby" }}
        you={state.you}
        host={room.host}
        inCharge={isHost(state)}
      />
      {isHost(state) && players > 2 && <p class="hint">{t.sofaOrder}</p>}
      {isHost(state) && (
        <Button icon="plus" disabled={players >= room.most} onClick={() => setAddingBot(true)}>
          {t.addBot}
        </Button>
      )}
      {me && !playsNext(me) && <Button onClick={() => command(session, dealIn(me))}>{t.playNext}</Button>}
      {addingBot && <AddBotDialog session={session} game={room.game} onClose={() => setAddingBot(false)} />}
    </section>
  );
}

export function GamePanel({ session, state }: RoomProps) {
  const { room } = state;
  const [open, setOpen] = useState<"rules" | "setup">();
  const close = () => setOpen(undefined);
  return (
    <section class="panel game-panel" aria-labelledby="lobby-game">
      <GameArt game={room.game} />
      <div class="stack">
        <div>
          <h2 id="lobby-game">{aboutGame(room.game).title}</h2>
          <Summary room={room} />
        </div>
        <HowToPlay game={room.game} />
        <ContentNote game={room.game} />
        <div class="row spread">
          <Button icon="book" onClick={() => setOpen("rules")}>
            {appText().rules}
          </Button>
          {isHost(state) && (
            <Button icon="cards" onClick={() => setOpen("setup")}>
              {text().gameAndOptions}
            </Button>
          )}
        </div>
      </div>
      {open === "rules" && <RulesDialog room={room} game={room.game} onClose={close} />}
      {open === "setup" && <SetupDialog session={session} room={room} onClose={close} />}
    </section>
  );
}

export function Lobby(props: RoomProps) {
  const { room } = props.state;
  return (
    <div class="lobby">
      <div class="stack">
        {site ? <site.NeedsServer feature="phones" /> : !room.table && <InvitePanel room={room} />}
        <PlayersPanel {...props} />
      </div>
      <div class="stack">
        <GamePanel {...props} />
      </div>
      <div class="lobby-start">
        <StartButton {...props} words={text().start} />
      </div>
    </div>
  );
}
