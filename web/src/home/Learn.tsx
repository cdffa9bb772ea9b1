import { useEffect, useState } from "preact/hooks";
import { currentPath } from "../app/router";
import type { PageProps } from "../app/routes";
import { enterRoom, openRoom } from "../room/enter";
import { DeadEnd, Loading } from "../ui/Page";
import { text } from "./text";

/** Goes straight into a guided first game. */
export function Learn({ params: [game = ""] }: PageProps) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const path = currentPath.value;
    void openRoom({ game, guided: true }).then((room) => {
      if (!room) setFailed(true);
      else if (currentPath.value === path) enterRoom(room.code, [], { replace: true });
    });
  }, []);
  return failed ? <DeadEnd title={text().learn} reason={text().learnFailed} /> : <Loading />;
}
