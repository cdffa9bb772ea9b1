import { download, request } from "../../app/api";
import { Link } from "../../app/router";
import { site } from "../../app/site";
import { roomIsGentle } from "../../i18n/catalogue";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/notices";
import { text } from "../text";

export function downloadRecord(gameId: string): void {
  request(`api/games/${gameId}`)
    .then(async (answer) => download(`divvy-${gameId}.json`, await answer.blob()))
    .catch(() => toast(text().notFetched, "refusal"));
}

/** A kept game has the wording that it was played in. The link adds one that the room took up only afterwards. */
export const replayPath = (gameId: string) => `g/${gameId}${roomIsGentle.value ? "?gentle" : ""}`;

/** On a server a replay opens beside the room, so that the seat stays warm. An app on a home screen has no tabs. */
export const replayTarget = () => (site ? undefined : "_blank");

/** What one can take away from a finished game. */
export const Keepsakes = ({ gameId }: { gameId: string }) => (
  <div class="row spread">
    <Link to={replayPath(gameId)} target={replayTarget()} class="button">
      <Icon name="play" />
      {text().watchReplay}
    </Link>
    <Button icon="download" onClick={() => downloadRecord(gameId)}>
      {text().download}
    </Button>
  </div>
);
