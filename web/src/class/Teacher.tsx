import "./class.css";
import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { Code, InviteDialog } from "../invite/Invite";
import { text as inviteText } from "../invite/text";
import type { ClassState } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";
import { Reconnecting } from "../room/connection";
import { peopleIn } from "../room/context";
import { useClassNews } from "../room/news";
import { Asks } from "../seat/handOver";
import { NotStoredBanner, SeatLinkDialog } from "../seat/SeatLink";
import { text as seatText } from "../seat/text";
import { ChangeSeatButton } from "../seat/WhichSeat";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Boards } from "./Boards";
import { Flow } from "./Flow";
import { studentCount } from "./progress";
import { ClassData } from "./results/ClassData";
import { SettingsDialog } from "./SettingsDialog";
import { TeacherTools } from "./survey/TeacherTools";
import { text } from "./text";

export interface ClassProps {
  session: Session;
  snapshot: Snapshot;
  lesson: ClassState;
}

export function Teacher(props: ClassProps) {
  const t = text();
  const { session, snapshot, lesson } = props;
  const [open, setOpen] = useState<"invite" | "link" | "settings">();
  useClassNews(lesson);
  const dialog = { ...props, onClose: () => setOpen(undefined) };
  return (
    <Page title={t.yourClass} class="class-page">
      <Reconnecting snapshot={snapshot} />
      <div class="banners" role="status">
        <Asks session={session} asks={lesson.asks} people={peopleIn(lesson)} />
        <NotStoredBanner session={session} teacher />
      </div>
      <div class="class-head">
        <div>
          <h1>{t.yourClass}</h1>
          <p class="muted">{t.students(studentCount(lesson))}</p>
        </div>
        <Code code={lesson.code} hidden={lesson.hide_code} />
        <div class="row spread">
          <Link to={`r/${session.code}/tv`} target="_blank" class="button">
            <Icon name="tv" />
            {t.project}
          </Link>
          <Button icon="share" onClick={() => setOpen("invite")}>
            {inviteText().invite}
          </Button>
          <Button icon="lock" onClick={() => setOpen("link")}>
            {seatText().teacherLink}
          </Button>
          <Button icon="settings" onClick={() => setOpen("settings")}>
            {t.settings}
          </Button>
          <ChangeSeatButton session={session} />
        </div>
      </div>
      <Flow {...props} />
      <TeacherTools {...props} />
      <Boards {...props} />
      <ClassData {...props} />
      {open === "invite" && <InviteDialog code={session.code} locked={lesson.locked} onClose={dialog.onClose} />}
      {open === "link" && <SeatLinkDialog {...dialog} teacher />}
      {open === "settings" && <SettingsDialog {...dialog} />}
    </Page>
  );
}
