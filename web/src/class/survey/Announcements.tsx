import { useEffect, useState } from "preact/hooks";
import { recallInTab, rememberInTab } from "../../app/storage";
import { command } from "../../link/command";
import type { RoomProps } from "../../room/context";
import { text as roomText } from "../../room/text";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { Input, Select } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { announce, toast } from "../../ui/notices";
import type { ClassProps } from "../Teacher";
import { text } from "./text";

const MOST_CHARACTERS = 300;
/** So many fit beside the button on a phone. */
const SHORT_CHARACTERS = 40;

/** The oldest that this student has not put away. It stays in sight however the page is scrolled. */
export function Announcement({ state }: RoomProps) {
  const t = text();
  const storageKey = `announcement read by ${state.you}`;
  const [read, setRead] = useState(() => recallInTab<number>(storageKey) ?? 0);
  const unread = state.announcements?.filter(({ n }) => n > read) ?? [];
  const [oldest] = unread;
  const newest = unread[unread.length - 1];

  // An open dialog lies above the banner, and shows toasts.
  useEffect(() => {
    if (newest) (document.querySelector("dialog[open]") ? toast : announce)(`${t.fromTeacher}: ${newest.text}`);
  }, [newest?.n]);

  if (!oldest) return null;
  const putAway = () => {
    rememberInTab(storageKey, oldest.n);
    setRead(oldest.n);
  };
  return (
    <section class={classes("banner announcement", oldest.text.length > SHORT_CHARACTERS && "wordy")} aria-label={t.announcement}>
      <Icon name="school" />
      <p>
        <b>
          {t.fromTeacher}
          {unread.length > 1 && ` · ${t.more(unread.length - 1)}`}
        </b>
        <bdi>{oldest.text}</bdi>
      </p>
      <Button onClick={putAway}>{t.understood}</Button>
    </section>
  );
}

export function AnnounceDialog({ session, lesson, onClose }: ClassProps & { onClose: () => void }) {
  const t = text();
  const [words, setWords] = useState("");
  const [to, setTo] = useState("0");
  const nameOf = (table = 0) => (table ? roomText().table(table) : t.toAll);
  const tables = [0, ...lesson.tables.map(({ table }) => table)];
  const send = async () => {
    if (!(await command(session, { type: "chat", text: words.trim(), table: Number(to) }))) return;
    onClose();
    // Once the dialog has gone, or the toast would go with it.
    setTimeout(() => toast(t.sent, "own"));
  };
  return (
    <Dialog title={t.announce} onClose={onClose}>
      <Form onSubmit={send}>
        <Input label={t.announcement} value={words} onChange={setWords} maxLength={MOST_CHARACTERS} required autofocus />
        <Select
          label={t.to}
          value={to}
          options={Object.fromEntries(tables.map((table) => [table, nameOf(table)]))}
          onChange={setTo}
        />
        <Button type="submit" kind="primary" class="large">
          {t.send}
        </Button>
      </Form>
      {lesson.announcements && (
        <ul class="plain survey-list" aria-label={t.earlier}>
          {[...lesson.announcements].reverse().map(({ n, text, table }) => (
            <li key={n}>
              <p>
                <bdi>{text}</bdi>
              </p>
              <span class="badge">{nameOf(table)}</span>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
