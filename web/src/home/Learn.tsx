import { useEffect, useState } from "preact/hooks";
import type { PageProps } from "../app/routes";
import { enterRoom, openRoom } from "../room/enter";
import { DeadEnd } from "../ui/Page";
import { text } from "./text";

/** Goes straight into a guided first game. */
export function Learn({ params: [game] }: PageProps) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    void openRoom({ game, guided: true }).then((room) =>
      room ? enterRoom(room.code, [], { replace: true }) : setFailed(true),
    );
  }, []);
  return failed ? <DeadEnd title={text().learn} reason={text().learnFailed} /> : null;
}
