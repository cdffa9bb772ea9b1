// The teacher's way through a lesson: where it stands, what to look out for, and what to do next.
import { useState } from "preact/hooks";
import { list } from "../i18n/format";
import { command } from "../link/command";
import type { ClassState, ClassTable, ClientMessage } from "../link/protocol";
import { nextPlayers } from "../room/context";
import { text as roomText } from "../room/text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { PlanDialog } from "./plan/PlanDialog";
import { canStart, isInPlay, showsDebrief, type Stage, stageOf, studentCount, studentsAt } from "./progress";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

const numbersOf = (tables: ClassTable[]) => list(tables.map(({ table }) => table));

/** For an order that takes finished games off these tables. */
export function ClosesDebriefs({ tables }: { tables: ClassTable[] }) {
  const reading = tables.filter(showsDebrief);
  return reading.length > 0 ? <p>{text().closesDebriefs(reading.length, numbersOf(reading))}</p> : null;
}

function Steps({ lesson, stage }: { lesson: ClassState; stage: Stage }) {
  const t = text();
  const { round, rotate, treatments = [] } = lesson;
  const rounds = Math.max(round, rotate ? treatments.length : 1);
  const steps = [t.joining, ...Array.from({ length: rounds }, (_, index) => t.roundTitle(index + 1)), t.boards.questions];
  const now = { join: 0, play: round, between: round + 1, discuss: rounds + 1 }[stage];
  return (
    <ol class="plain class-steps">
      {steps.map((step, at) => (
        <li key={step} aria-current={at === now ? "step" : undefined}>
          {at < now && at <= round && <Icon name="check" />} {step}
        </li>
      ))}
    </ol>
  );
}

function adviceFor({ tables, round, revealed }: ClassState, stage: Stage): string {
  const { advice } = text();
  if (stage === "play") return advice.play(tables.filter(isInPlay).length, tables.length);
  if (tables.some(({ phase }) => phase === "playing")) return advice.rehearsing;
  if (stage === "join") return advice.join;
  if (stage === "between") return tables.some(showsDebrief) ? advice.between(round) : advice.seated(round + 1);
  return revealed ? advice.revealed : advice.reveal(round);
}

/** What would spoil the experiment. */
function warningsAbout({ tables, revealed, repeats, unmet }: ClassState, stage: Stage): string[] {
  const t = text();
  if (stage === "discuss" && revealed) return [];
  if (stage === "play") return revealed ? [t.areRevealed] : [];
  const away = tables.flatMap(studentsAt).filter((student) => student.away);
  const lonely = tables.filter((table) => studentsAt(table).length === 1 && nextPlayers(table.people).length === 1);
  return [
    revealed && t.areRevealed,
    stage === "discuss" && unmet && t.unmet(unmet),
    repeats && t.repeats(repeats),
    away.length > 0 && t.away(list(away.map(({ name }) => name))),
    lonely.length > 0 && t.lonely(lonely.length, numbersOf(lonely)),
  ].filter((warning) => typeof warning === "string");
}

type Question = "start" | "shuffle" | "end" | "reveal";

function Controls(props: ClassProps & { stage: Stage }) {
  const t = text();
  const { session, snapshot, lesson, stage } = props;
  const { tables, revealed } = lesson;
  const [open, setOpen] = useState<Question | "plan">();
  const close = () => setOpen(undefined);
  const send = (message: ClientMessage) => command(session, message);
  const running = tables.filter(({ phase }) => phase === "playing");
  const paused = running.length > 0 && running.every((table) => table.paused);
  const hasDebriefs = tables.some(showsDebrief);
  const [keeps, setKeeps] = useState(false);
  const treatmentCount = new Set(tables.map((table) => table.next_treatment)).size;
  const canKeep = !lesson.rotate && lesson.round > 0 && treatmentCount > 1 && treatmentCount < tables.length;
  const offline = !snapshot.live;

  const orders: Record<Question, { words: string; message: ClientMessage; asks: boolean; why?: string }> = {
    start: { words: t.startAll, message: { type: "start" }, asks: hasDebriefs },
    shuffle: { words: t.shuffle, message: { type: "shuffle", keep_treatments: canKeep && keeps }, asks: studentCount(lesson) > 0, why: t.shuffleWhy },
    end: { words: t.endAll, message: { type: "end" }, asks: stage === "play", why: roomText().endWhy },
    reveal: { words: t.reveal, message: { type: "reveal", on: true }, asks: stage !== "discuss", why: t.revealWhy },
  };
  const order = (key: Question) => () => (orders[key].asks ? setOpen(key) : send(orders[key].message));
  const asked = open && open !== "plan" && orders[open];
  const toDiscuss = stage === "discuss" && !revealed;

  return (
    <div class="row class-orders">
      {stage !== "play" && (
        <Button
          kind={stage === "discuss" ? undefined : "primary"}
          icon="play"
          disabled={offline || !tables.some(canStart)}
          onClick={order("start")}
        >
          {t.startAll}
        </Button>
      )}
      {running.length > 0 ? (
        <>
          <Button key="pause" icon={paused ? "play" : "pause"} disabled={offline} onClick={() => send({ type: "pause", on: !paused })}>
            {paused ? t.resumeAll : t.pauseAll}
          </Button>
          <Button key="end" icon="close" disabled={offline} onClick={order("end")}>
            {t.endAll}
          </Button>
        </>
      ) : (
        <>
          <Button key="shuffle" icon="again" disabled={offline || studentCount(lesson) < 2} onClick={order("shuffle")}>
            {t.shuffle}
          </Button>
          <Button key="plan" icon="cards" onClick={() => setOpen("plan")}>
            {t.plan}
          </Button>
          {stage === "join" && (
            <Button key="rehearse" icon="bot" disabled={offline} onClick={() => send({ type: "rehearse" })}>
              {t.rehearse}
            </Button>
          )}
        </>
      )}
      <Button
        kind={toDiscuss ? "primary" : undefined}
        class="class-reveal"
        icon={revealed ? "lock" : "eye"}
        disabled={offline}
        onClick={revealed ? () => send({ type: "reveal", on: false }) : order("reveal")}
      >
        {revealed ? t.hide : t.reveal}
      </Button>
      {open === "plan" && <PlanDialog {...props} onClose={close} />}
      {asked && (
        <Confirm title={asked.words} action={asked.words} onClose={close} onConfirm={() => send(asked.message)}>
          {asked.why && <p>{asked.why}</p>}
          {open === "end" && <p>{t.falseStart}</p>}
          {open === "shuffle" && canKeep && <Toggle label={t.keep} hint={t.keepWhy} value={keeps} onChange={setKeeps} />}
          {open !== "end" && open !== "reveal" && <ClosesDebriefs tables={tables} />}
        </Confirm>
      )}
    </div>
  );
}

export function Flow(props: ClassProps) {
  const { lesson } = props;
  const stage = stageOf(lesson);
  return (
    <section class="panel stack class-flow" aria-label={text().flow}>
      <Steps lesson={lesson} stage={stage} />
      <p>{adviceFor(lesson, stage)}</p>
      <Controls {...props} stage={stage} />
      {warningsAbout(lesson, stage).map((warning) => (
        <p key={warning} class="class-warning">
          <Icon name="warning" /> {warning}
        </p>
      ))}
    </section>
  );
}
