import { useState } from "preact/hooks";
import { command } from "../link/command";
import type { Room } from "../link/protocol";
import type { Session } from "../link/session";
import type { GameId } from "../room/table";
import { text } from "../room/text";
import { BOT_LEVELS } from "../setup/games";
import { type Setup, SetupFields } from "../setup/OptionFields";
import { text as setupText } from "../setup/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { Form } from "../ui/Form";

interface Props {
  session: Session;
  onClose: () => void;
}

/** `table` is for a class. */
export function AddBotDialog({ session, game, table, onClose }: Props & { game: GameId; table?: number }) {
  const { levels } = setupText();
  const add = async (level: string) => (await command(session, { type: "add_bot", level, table })) && onClose();
  return (
    <Dialog title={text().addBot} onClose={onClose}>
      {BOT_LEVELS[game].map((level) => (
        <Button key={level} class="bot-level" onClick={() => add(level)}>
          {levels[level].name} <small class="hint">{levels[level].about}</small>
        </Button>
      ))}
    </Dialog>
  );
}

export function SetupDialog({
  session,
  room,
  onClose,
  onSaved = onClose,
}: Props & { room: Room; onSaved?: () => void }) {
  const [setup, setSetup] = useState<Setup>({ game: room.game, options: room.options ?? {} });
  const [keepDeck, setKeepDeck] = useState(true);
  const save = async () =>
    (await command(session, { type: "setup", ...setup, deck: keepDeck ? undefined : null })) && onSaved();
  return (
    <Dialog title={text().gameAndOptions} onClose={onClose}>
      <Form onSubmit={save}>
        <SetupFields setup={setup} onChange={setSetup} />
        {room.own_deck && setup.game === "cant-win" && (
          <Toggle label={setupText().ownDeck} value={keepDeck} onChange={setKeepDeck} />
        )}
        <Button type="submit" kind="primary" class="large">
          {text().save}
        </Button>
      </Form>
    </Dialog>
  );
}
