// The pages that differ from a server's.
import { useLayoutEffect, useState } from "preact/hooks";
import type { PageProps, Route } from "../app/routes";
import { RoomPage } from "../room/RoomPage";
import { Button } from "../ui/Button";
import { DeadEnd } from "../ui/Page";
import { canRunEngine } from "./engines";
import { needsServerPage } from "./NeedsServer";
import { tellTabs, useTabNews } from "./tabs";
import { text } from "./text";

/** The tab that opened a room last plays it, or each tab's bots would move in turn. */
function RoomInOneTab({ params }: PageProps) {
  const code = params[0]?.toUpperCase();
  const [isHere, setIsHere] = useState(true);
  useTabNews(({ entered }) => entered === code && setIsHere(false));
  useLayoutEffect(() => void (isHere && tellTabs({ entered: code })), [isHere]);
  if (isHere) return <RoomPage params={params} />;
  return (
    <DeadEnd title={text().otherTab} reason={text().otherTabWhy}>
      <Button kind="primary" onClick={() => setIsHere(true)}>
        {text().playHere}
      </Button>
    </DeadEnd>
  );
}

const NoEngine = () => <DeadEnd title={text().noEngine} reason={text().refusals.no_engine} />;

export const routes: Route[] = [
  [/^join$/, needsServerPage("phones")],
  [/^(r\/\w+\/)?tv(\/\d+)?$/, needsServerPage("tv")],
  [/^teach\b/, needsServerPage("class")],
  canRunEngine ? [/^r\/(\w+)$/, RoomInOneTab] : [/^(?!rules|$)/, NoEngine],
];
