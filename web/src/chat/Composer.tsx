import { useMemo } from "preact/hooks";
import { Store, useStore } from "../app/store";
import { gameNamed } from "../games";
import { command } from "../link/command";
import type { State } from "../link/protocol";
import type { Session } from "../link/session";
import { Banner } from "../room/Banner";
import type { RoomProps } from "../room/context";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { text } from "./text";

/** Who reads a line. The room refuses one that would reach anybody else. */
interface Audience {
  to: "gallery" | "table";
  table: number;
}

/** A line that is being written, for those who would have read it when it was begun. */
interface Draft extends Audience {
  text: string;
}

/** Outside the component, so that closing the chat to look at the game loses nothing. */
const drafts = new WeakMap<Session, Store<Draft | undefined>>();

function useDraft(session: Session) {
  const store = useMemo(() => drafts.get(session) ?? new Store<Draft | undefined>(undefined), [session]);
  drafts.set(session, store);
  return [useStore(store), store] as const;
}

const gameInPlay = ({ view }: State) => (view && !view.over ? gameNamed(view.game) : undefined);

function audienceOf(state: State): Audience {
  const out = state.view && gameInPlay(state)?.isOut?.(state.view);
  return { to: out ? "gallery" : "table", table: state.room.table };
}

export function Composer({ session, state, onPhrase }: RoomProps & { onPhrase?: () => void }) {
  const t = text();
  const [draft, store] = useDraft(session);
  const audience = audienceOf(state);
  const inGallery = audience.to === "gallery";
  const phrases = (!inGallery && gameInPlay(state)?.about().phrases) || t.phrases;
  const stranded = draft && (draft.table !== audience.table ? "moved" : draft.to !== audience.to && draft.to);

  const type = (typed: string) => store.set(typed ? { ...(store.value ?? audience), text: typed } : undefined);
  const send = async (line: Draft | undefined) => {
    if (!line?.text.trim() || !(await command(session, { type: "chat", ...line }))) return;
    if (store.value?.text === line.text) store.set(undefined);
  };
  const say = async (phrase: string, words: string) =>
    (await command(session, { type: "chat", phrase, text: words, ...audience })) && onPhrase?.();

  return (
    <>
      {inGallery && <p class="hint">{t.inGallery}</p>}
      <div class="chat-phrases" role="group" aria-label={t.quick}>
        {Object.entries(phrases).map(([phrase, words]) => (
          <Button key={phrase} onClick={() => say(phrase, words)}>
            {words}
          </Button>
        ))}
      </div>
      {/* Above the field, so that a tap that was on its way to Send can't land on it. */}
      {stranded && (
        <div role="alert">
          <Banner icon="warning" wordy words={t.stranded[stranded]}>
            <Button onClick={() => send({ ...draft, ...audience })}>{t.sendTo[audience.to]}</Button>
          </Banner>
        </div>
      )}
      <Form class="chat-form" onSubmit={() => stranded || send(draft)}>
        <input
          value={draft?.text ?? ""}
          aria-label={t.message}
          placeholder={t.message}
          autocomplete="off"
          enterKeyHint="send"
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Button type="submit" kind="primary" icon="next" label={t.send} disabled={Boolean(stranded)} />
      </Form>
    </>
  );
}
