import "./chat.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ChatLine } from "../link/protocol";
import type { RoomProps } from "../room/context";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Composer } from "./Composer";
import { speakerOf, wordsOf } from "./speech";
import { text } from "./text";

export function Log({ snapshot: { lines }, state: { room } }: RoomProps) {
  const t = text();
  return (
    <div class="chat-log" role="group" tabIndex={0} aria-label={t.lines}>
      <ol class="plain">
        {lines.length === 0 && <li class="muted">{t.empty}</li>}
        {lines.map((line) => (
          <li class={classes(line.gallery && "gallery", line.announcement && "announced")}>
            {line.announcement ? (
              <Icon name="school" />
            ) : (
              <Avatar
                seat={room.people.find(({ id }) => id === line.person)?.seat ?? 0}
                name={line.name}
                bot={line.reason}
              />
            )}
            <p>
              <b>
                <bdi>{speakerOf(line)}</bdi>
              </b>{" "}
              {line.gallery && <span class="badge">{t.gallery}</span>} <bdi>{wordsOf(line, room)}</bdi>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Chat(props: RoomProps & { beside?: boolean; onPhrase?: () => void }) {
  const t = text();
  return (
    <div class={classes("chat stack", props.beside && "panel beside")}>
      {props.beside && <h2>{t.chat}</h2>}
      <Log {...props} />
      {props.state.room.chat ? <Composer {...props} /> : <p class="muted">{t.off}</p>}
    </div>
  );
}

/** Opens the chat where there is no room for it beside the game, and counts people's lines since it was last open. */
export function ChatButton(props: RoomProps) {
  const t = text();
  const { lines } = props.snapshot;
  const [open, setOpen] = useState(false);
  const [unread, setUnread] = useState(0);
  useLayoutEffect(() => {
    const isNews = (line?: ChatLine) => !open && line?.person && !line.reason && line.person !== props.state.you;
    return props.session.said.subscribe(() => isNews(props.session.said.value) && setUnread((count) => count + 1));
  }, [open]);
  if (!props.state.room.chat && lines.length === 0) return null;

  const show = () => {
    setOpen(true);
    setUnread(0);
  };
  return (
    <>
      <Button
        kind="quiet"
        icon="chat"
        class="chat-button"
        label={unread ? t.unread(unread) : t.chat}
        data-unread={unread || undefined}
        onClick={show}
      />
      {open && (
        <Dialog title={t.chat} onClose={() => setOpen(false)}>
          <Chat {...props} onPhrase={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
