import { useState } from "preact/hooks";
import { command } from "../link/command";
import type { Room } from "../link/protocol";
import type { Session } from "../link/session";
import type { GameId } from "../room/table";
import { text } from "../room/text";
import { BOT_LEVELS } from "../setup/games";
import { type Setup, SetupForm } from "../setup/OptionFields";
import { text as setupText } from "../setup/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";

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
  const [keepDeck, setKeepDeck] = useState(true);
  const save = async (setup: Setup) => {
    const { refused } = await session.ask({ type: "setup", ...setup, deck: keepDeck ? undefined : null });
    if (!refused) onSaved();
    return refused;
  };
  return (
    <Dialog title={text().gameAndOptions} onClose={onClose}>
      <SetupForm
        start={{ game: room.game, options: room.options ?? {} }}
        action={text().save}
        onSubmit={save}
        more={(game) =>
          room.own_deck &&
          game === "cant-win" && <Toggle label={setupText().ownDeck} value={keepDeck} onChange={setKeepDeck} />
        }
      />
    </Dialog>
  );
}
