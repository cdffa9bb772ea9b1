import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { openRoom } from "../room/enter";
import type { GameId } from "../room/table";
import { type Setup, SetupFields } from "../setup/OptionFields";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { text } from "./text";

/** Opens a room with the chosen options, and goes to its `page`. */
export function NewRoom({ game, page = "" }: { game: GameId; page?: string }) {
  const [setup, setSetup] = useState<Setup>({ game, options: {} });
  const open = async () => {
    const room = await openRoom(setup);
    if (room) navigate(`r/${room.code}${page}`);
  };
  return (
    <Form onSubmit={open}>
      <SetupFields setup={setup} onChange={setSetup} />
      <Button type="submit" kind="primary" class="large">
        {text().openRoom}
      </Button>
    </Form>
  );
}
