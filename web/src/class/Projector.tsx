import "./class.css";
import { Code, Poster } from "../invite/Invite";
import { Reconnecting } from "../room/connection";
import { useClassNews } from "../room/news";
import { FullScreenButton } from "../tv/FullScreenButton";
import { Page } from "../ui/Page";
import { Boards, studentCount } from "./Boards";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

/** A class as a spectator sees it, which is safe to project. */
export function Projector(props: ClassProps) {
  const t = text();
  const { snapshot, lesson } = props;
  useClassNews(lesson);
  const tools = (
    <>
      <span class="muted">{t.students(studentCount(lesson))}</span>
      <Code code={lesson.code} hidden={lesson.hide_code} />
      <FullScreenButton />
    </>
  );
  return (
    <Page title={t.overview} class="wide class-projector" tools={tools}>
      <h1 class="sr-only">{t.overview}</h1>
      <Reconnecting snapshot={snapshot} />
      <Boards {...props} />
      <Poster code={lesson.code} hidden={lesson.hide_code} locked={lesson.locked} />
    </Page>
  );
}
