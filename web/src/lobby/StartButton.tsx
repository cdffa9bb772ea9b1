import { command } from "../link/command";
import { hostOf, isHost, nextPlayers, type RoomProps } from "../room/context";
import { text } from "../room/text";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";

/** The host's way to deal, with bots in any seats that the game still needs. The others see whom they wait for. */
export function StartButton({ session, snapshot, state, words }: RoomProps & { words: string }) {
  const t = text();
  const { room } = state;
  if (!isHost(state))
    return <p class="lobby-wait">{room.table ? t.teacherStarts : t.hostStarts(hostOf(room)?.name ?? "")}</p>;

  const players = nextPlayers(room.people).length;
  if (players > room.most) return <p class="lobby-wait">{t.tooMany(room.most)}</p>;

  const missing = Math.max(0, room.least - players);
  const start = async () => {
    for (let added = 0; added < missing; added++) if (!(await command(session, { type: "add_bot" }))) return;
    await command(session, { type: "start" });
  };
  return (
    <Form onSubmit={start}>
      <Button type="submit" kind="primary" icon="play" class="large" disabled={!snapshot.live}>
        {missing ? t.startWithBots(missing) : words}
      </Button>
    </Form>
  );
}
