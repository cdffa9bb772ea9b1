// What the page says while the room is out of reach.
import { site } from "../app/site";
import type { Snapshot } from "../link/session";
import { explain } from "../refusals";
import { DeadEnd, Page } from "../ui/Page";
import { text } from "./text";

const obstacleIn = ({ obstacle }: Snapshot) => obstacle && obstacle.code !== "offline" && explain(obstacle);

export const Connecting = ({ snapshot }: { snapshot: Snapshot }) => (
  <Page title={text().connecting} class="narrow dead-end">
    <span class="spinner" />
    <h1>{text().connecting}</h1>
    <p role="status">{snapshot.obstacle && explain(snapshot.obstacle)}</p>
  </Page>
);

/** Lies over the top bar, so that nothing moves under the player's finger. */
export const Reconnecting = ({ snapshot }: { snapshot: Snapshot }) => (
  <div role="status" class="reconnecting">
    {!snapshot.live && (
      <p>
        <span class="spinner" /> {text().reconnecting} {obstacleIn(snapshot)}
      </p>
    )}
  </div>
);

export function Ended({ reason }: { reason: string }) {
  const endings = { ...text().endings, ...site?.text().endings };
  const { title, why } = endings[reason as keyof typeof endings] ?? endings.no_such_room;
  return <DeadEnd title={title} reason={why} />;
}
