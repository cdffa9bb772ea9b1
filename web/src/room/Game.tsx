import { GameScreen } from "../games";
import { ask, command } from "../link/command";
import type { Room } from "../link/protocol";
import { usualOptions } from "../setup/described";
import { gameKey, type RoomProps, shownName } from "./context";
import type { Player, TableProps } from "./table";

export function playersOf({ people }: Room): Player[] {
  return people
    .filter((person) => person.seat)
    .sort((one, other) => one.seat - other.seat)
    .map((person) => ({
      name: shownName(person),
      bot: Boolean(person.bot ?? person.stand_in),
      away: Boolean(person.away && !person.gone),
    }));
}

/** With other options or cards the lesson may skip a rule, so the guide can't end by saying that all is taught. */
const followsLesson = ({ game, options, own_deck }: Room) =>
  !own_deck && Object.keys(options ?? {}).every((key) => key in usualOptions(game));

type Props = RoomProps & Pick<TableProps, "view" | "speech" | "afterGame" | "pacing"> & { tv?: boolean };

/** Plugs the game's own screen into the room. */
export function Game({ session, snapshot, state: { room }, tv = false, ...table }: Props) {
  const { view } = table;
  // A second tap must not become a second move while the first is on its way.
  const move = async (move: string) =>
    !session.isPlaying(move) && command(session, { type: "move", move, decision: view.decision });
  return (
    <GameScreen
      key={gameKey(room)}
      {...table}
      tv={tv}
      players={playersOf(room)}
      waiting={room.waiting}
      frozen={!snapshot.live || room.paused}
      guided={room.guided && !tv && (!view.over || followsLesson(room))}
      gameId={view.over ? room.games[room.games.length - 1] : undefined}
      move={move}
      intend={(move) => view.seat && session.intend(move, view.decision)}
      ready={() => command(session, { type: "ready" })}
      hint={room.hints && !tv ? async () => (await ask(session, { type: "hint" })).reply : undefined}
    />
  );
}
