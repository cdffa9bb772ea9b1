import { aboutGame } from "../games";
import { command } from "../link/command";
import type { Room } from "../link/protocol";
import type { Session } from "../link/session";
import { text } from "../room/text";
import { useDescribed, worded } from "../setup/described";
import { type Setup, SetupForm } from "../setup/SetupForm";
import { text as setupText } from "../setup/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  session: Session;
  onClose: () => void;
}

/** `table` is for a class. */
export function AddBotDialog({ session, game, table, onClose }: Props & { game: string; table?: number }) {
  const bots = useDescribed(game)?.bots ?? [];
  const levels = worded(
    bots.map(({ name }) => name),
    { ...setupText().levels, ...aboutGame(game).bots },
    (name) => ({ name, about: bots.find((bot) => bot.name === name)?.about }),
  );
  const add = async (level: string) => (await command(session, { type: "add_bot", level, table })) && onClose();
  return (
    <Dialog title={text().addBot} onClose={onClose}>
      {Object.entries(levels).map(([level, { name, about }]) => (
        <Button key={level} class="bot-level" onClick={() => add(level)}>
          {name} <small class="hint">{about}</small>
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
  const save = async (setup: Setup) => {
    const { refused } = await session.ask({ type: "setup", ...setup });
    if (!refused) onSaved();
    return refused;
  };
  return (
    <Dialog title={text().gameAndOptions} onClose={onClose}>
      <SetupForm
        start={{ game: room.game, options: room.options ?? {} }}
        action={text().save}
        onSubmit={save}
        hasOwnDeck={room.own_deck}
      />
    </Dialog>
  );
}
