import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { command } from "../link/command";
import type { ClassTable, ClientMessage } from "../link/protocol";
import { AddBotDialog } from "../lobby/dialogs";
import { People } from "../people/People";
import { text as roomText } from "../room/text";
import { Countdown } from "../room/Timers";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { ClosesDebriefs } from "./Flow";
import { canStart, listedAt, showsDebrief, statusOf } from "./progress";
import type { ClassProps } from "./Teacher";
import { text } from "./text";
import { treatmentColour, treatmentName } from "./treatments";

type Props = ClassProps & { table: ClassTable };

export function TableClock({ snapshot, table }: Props) {
  const t = roomText();
  return table.phase === "playing" && table.clock_left !== null ? (
    <Countdown
      label={`${t.table(table.table)}, ${t.clockLeft}`}
      left={table.clock_left}
      heardAt={snapshot.heardAt}
      stopped={table.paused}
    />
  ) : null;
}

function TableControls({ session, lesson, table }: Props) {
  const t = roomText();
  const [open, setOpen] = useState<"bot" | "end" | "start">();
  const close = () => setOpen(undefined);
  const order = (message: Extract<ClientMessage, { table?: number }>) => () =>
    command(session, { ...message, table: table.table });
  const label = (action: string) => `${t.table(table.table)}: ${action}`;
  return (
    <div class="row class-table-controls">
      {table.phase === "playing" ? (
        <>
          <Button
            icon={table.paused ? "play" : "pause"}
            label={label(table.paused ? t.resume : t.pause)}
            onClick={order({ type: "pause", on: !table.paused })}
          />
          <Button icon="close" label={label(t.end)} onClick={() => setOpen("end")} />
        </>
      ) : (
        <>
          <Button
            icon="play"
            label={label(t.start)}
            disabled={!canStart(table)}
            onClick={showsDebrief(table) ? () => setOpen("start") : order({ type: "start" })}
          />
          <Button icon="bot" label={label(t.addBot)} onClick={() => setOpen("bot")} />
        </>
      )}
      <Link
        to={`r/${session.code}/tv/${table.table}`}
        target="_blank"
        class="button quiet"
        aria-label={label(text().watch)}
      >
        <Icon name="eye" />
        {text().watch}
      </Link>
      {open === "bot" && <AddBotDialog session={session} game={lesson.game} table={table.table} onClose={close} />}
      {open === "start" && (
        <Confirm title={label(t.start)} action={t.start} onClose={close} onConfirm={order({ type: "start" })}>
          <ClosesDebriefs tables={[table]} />
        </Confirm>
      )}
      {open === "end" && (
        <Confirm title={label(t.end)} action={t.end} onClose={close} onConfirm={order({ type: "end" })}>
          <p>{t.endWhy}</p>
          <p>{text().falseStart}</p>
        </Confirm>
      )}
    </div>
  );
}

/** A table on the teacher's screen. */
export function TableCard(props: Props) {
  const { session, lesson, table } = props;
  const { treatment = "", next_treatment: next = treatment } = table;
  const name = roomText().table(table.table);
  return (
    <section class={`panel class-table ${treatmentColour(lesson, treatment)}`} aria-label={name}>
      <div class="lobby-heading">
        <h2>{name}</h2>
        <bdi class="class-treatment-name">{treatmentName(lesson, treatment)}</bdi>
      </div>
      <div class="lobby-heading">
        <p class="muted">{statusOf(lesson, table)}</p>
        <TableClock {...props} />
        {next !== treatment && <p class="hint">{text().next(treatmentName(lesson, next))}</p>}
      </div>
      <People session={session} table={{ ...table, people: listedAt(table) }} inCharge tableCount={lesson.tables.length} />
      <TableControls {...props} />
    </section>
  );
}
