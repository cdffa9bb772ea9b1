import { text } from "../app/text";
import type { GameId } from "../room/table";
import { Dialog } from "../ui/Dialog";
import { useLazy } from "../ui/useLazy";

/** The rules, without leaving the table. */
export function RulesDialog({ game, onClose }: { game: GameId; onClose: () => void }) {
  const module = useLazy(() => import("./Rules"));
  return (
    <Dialog title={text().games[game]} class="rules-dialog" onClose={onClose}>
      {module && <module.Rules game={game} Heading="h3" />}
    </Dialog>
  );
}
