import "./class.css";
import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { Code, InviteDialog } from "../invite/Invite";
import { text as inviteText } from "../invite/text";
import { command } from "../link/command";
import type { ClassState, ClientMessage } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";
import { Reconnecting } from "../room/connection";
import { nextPlayers, peopleIn } from "../room/context";
import { useClassNews } from "../room/news";
import { text as roomText } from "../room/text";
import { Asks } from "../seat/handOver";
import { NotStoredBanner, SeatLinkDialog } from "../seat/SeatLink";
import { text as seatText } from "../seat/text";
import { ChangeSeatButton } from "../seat/WhichSeat";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { ClassData, PlanDialog, SettingsDialog } from "./admin";
import { Boards, studentCount } from "./Boards";
import { TeacherTools } from "./survey/TeacherTools";
import { text } from "./text";

export interface ClassProps {
  session: Session;
  snapshot: Snapshot;
  lesson: ClassState;
}

/** Start, pause and end, for all tables at once. */
function Controls({ session, snapshot, lesson }: ClassProps) {
  const t = text();
  const [ending, setEnding] = useState(false);
  const order = (message: ClientMessage) => () => command(session, message);
  const playing = lesson.tables.filter((table) => table.phase === "playing");
  const paused = playing.length > 0 && playing.every((table) => table.paused);
  const canStart = lesson.tables.some((table) => table.phase !== "playing" && nextPlayers(table.people).length > 0);
  const disabled = !snapshot.live || playing.length === 0;
  return (
    <div class="row spread">
      <Button kind="primary" icon="play" disabled={!snapshot.live || !canStart} onClick={order({ type: "start" })}>
        {t.startAll}
      </Button>
      <Button icon={paused ? "play" : "pause"} disabled={disabled} onClick={order({ type: "pause", on: !paused })}>
        {paused ? t.resumeAll : t.pauseAll}
      </Button>
      <Button icon="close" disabled={disabled} onClick={() => setEnding(true)}>
        {t.endAll}
      </Button>
      <Button icon="bot" disabled={!snapshot.live || playing.length > 0} onClick={order({ type: "rehearse" })}>
        {t.rehearse}
      </Button>
      {ending && (
        <Confirm title={t.endAll} action={t.endAll} onClose={() => setEnding(false)} onConfirm={order({ type: "end" })}>
          <p>{roomText().endWhy}</p>
        </Confirm>
      )}
    </div>
  );
}

export function Teacher(props: ClassProps) {
  const t = text();
  const { session, snapshot, lesson } = props;
  const [open, setOpen] = useState<"invite" | "link" | "plan" | "settings">();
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
          <ChangeSeatButton session={session} />
        </div>
      </div>
      <div class="panel class-controls">
        <Controls {...props} />
        <div class="row spread">
          <Button kind="quiet" icon="cards" onClick={() => setOpen("plan")}>
            {t.plan}
          </Button>
          <Button kind="quiet" icon="settings" onClick={() => setOpen("settings")}>
            {t.settings}
          </Button>
        </div>
      </div>
      <TeacherTools {...props} />
      <Boards {...props} />
      <ClassData {...props} />
      {open === "invite" && <InviteDialog code={session.code} locked={lesson.locked} onClose={dialog.onClose} />}
      {open === "link" && <SeatLinkDialog {...dialog} teacher />}
      {open === "plan" && <PlanDialog {...dialog} />}
      {open === "settings" && <SettingsDialog {...dialog} />}
    </Page>
  );
}
