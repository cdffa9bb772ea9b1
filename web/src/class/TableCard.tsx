import { useState } from "preact/hooks";
import { Link } from "../app/router";
import { command } from "../link/command";
import type { ClassTable, ClientMessage } from "../link/protocol";
import { AddBotDialog } from "../lobby/dialogs";
import { People } from "../people/People";
import { nextPlayers } from "../room/context";
import { text as roomText } from "../room/text";
import { Countdown } from "../room/Timers";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { subjectOf } from "./subject";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type Props = ClassProps & { table: ClassTable };

function statusOf({ lesson, table }: Props): string {
  const { progress, outcome } = subjectOf(lesson.game);
  if (table.phase === "playing") return table.paused ? roomText().paused : progress(table);
  const result = lesson.results.find((result) => result.table === table.table && result.round === table.round);
  return result ? outcome(result) : text().notStarted;
}

function TableControls({ session, lesson, table }: Props) {
  const t = roomText();
  const [open, setOpen] = useState<"bot" | "end">();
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
            disabled={nextPlayers(table.people).length === 0}
            onClick={order({ type: "start" })}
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
      {open === "end" && (
        <Confirm title={label(t.end)} action={t.end} onClose={close} onConfirm={order({ type: "end" })}>
          <p>{t.endWhy}</p>
        </Confirm>
      )}
    </div>
  );
}

export function TableCard(props: Props) {
  const { session, snapshot, lesson, table } = props;
  const { nameOf, colourOf } = subjectOf(lesson.game);
  const name = roomText().table(table.table);
  return (
    <section class={`panel class-table ${colourOf(table.preset)}`} aria-label={name}>
      <div class="lobby-heading">
        <h2>{name}</h2>
        <span class="eyebrow">{nameOf(table.preset)}</span>
      </div>
      <div class="lobby-heading">
        <p class="muted">{statusOf(props)}</p>
        {table.phase === "playing" && table.clock_left !== null && (
          <Countdown
            label={`${name}, ${roomText().clockLeft}`}
            left={table.clock_left}
            heardAt={snapshot.heardAt}
            stopped={table.paused}
          />
        )}
      </div>
      <People session={session} table={table} inCharge={lesson.teacher} tableCount={lesson.tables.length} />
      {lesson.teacher && <TableControls {...props} />}
    </section>
  );
}
