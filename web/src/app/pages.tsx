// Pages that stand in for another.
import type { ComponentType } from "preact";
import { explain } from "../refusals";
import { Button } from "../ui/Button";
import { DeadEnd, Loading } from "../ui/Page";
import type { Refusal } from "./api";
import { addLaterStyles, importer, isPassing, useFetched } from "./fetched";
import type * as Screens from "./later";
import { text } from "./text";

export const NotFound = () => <DeadEnd title={text().notFound} reason={text().notFoundWhy} />;

export const Broken = () => (
  <DeadEnd title={text().broken} reason={text().brokenWhy}>
    <Button kind="primary" onClick={() => location.reload()}>
      {text().reload}
    </Button>
  </DeadEnd>
);

const importScreens = importer(() => import("./later"));
const fetchScreens = async () => (await Promise.all([importScreens(), addLaterStyles()]))[0];

interface Waiting {
  refusal: Refusal | undefined;
}

function WaitingPage({ refusal }: Waiting) {
  if (!refusal) return <Loading />;
  return isPassing(refusal) ? <DeadEnd title={text().tryingAgain} reason={explain(refusal)} /> : <Broken />;
}

/** One of the screens of later.ts, which are fetched when the first of them is shown. */
export function later<Props extends object>(
  pick: (screens: typeof Screens) => ComponentType<Props>,
  Meanwhile: ComponentType<Waiting> = WaitingPage,
) {
  return (props: Props) => {
    const { value: screens, refusal } = useFetched(fetchScreens, []);
    const Screen = screens && pick(screens);
    return Screen ? <Screen {...props} /> : <Meanwhile refusal={refusal} />;
  };
}
