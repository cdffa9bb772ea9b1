import "./class.css";
import { useAddress } from "../invite/address";
import { Code, Poster } from "../invite/Invite";
import { Reconnecting } from "../room/connection";
import { useClassNews } from "../room/news";
import { FullScreenButton } from "../tv/FullScreenButton";
import { classes } from "../ui/classes";
import { Page } from "../ui/Page";
import { Boards } from "./Boards";
import { studentCount } from "./progress";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

/** With more, the poster gives up some of its width. */
const MANY_TABLES = 9;

/** A class as a spectator sees it, which is safe to project. */
export function Projector(props: ClassProps) {
  const t = text();
  const { snapshot, lesson } = props;
  useClassNews(lesson);
  const address = useAddress();
  const { round, tables, hide_code, locked } = lesson;
  const isReseated = !lesson.revealed && tables.every(({ phase }) => phase === "lobby");
  const showsPoster = round === 0;
  const tools = (
    <>
      {round > 0 && <strong class="class-round">{isReseated ? t.next(t.roundTitle(round + 1)) : t.roundTitle(round)}</strong>}
      <span class="muted">{t.students(studentCount(lesson))}</span>
      {!showsPoster && !hide_code && !locked && address?.reachable && <span>{address.label}</span>}
      <Code code={lesson.code} hidden={hide_code} />
      <FullScreenButton />
    </>
  );
  return (
    <Page title={t.overview} class={classes("wide class-projector", tables.length > MANY_TABLES && "class-crowded")} tools={tools}>
      <h1 class="sr-only">{t.overview}</h1>
      <Reconnecting snapshot={snapshot} />
      <Boards {...props} />
      {showsPoster && <Poster code={lesson.code} hidden={hide_code} locked={locked} />}
    </Page>
  );
}
