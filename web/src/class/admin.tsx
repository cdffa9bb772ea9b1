// What only the teacher sees: the settings, the plan, and the class's data.
import { useState } from "preact/hooks";
import { download } from "../app/api";
import { ask, command } from "../link/command";
import { RoomSwitches } from "../room/RoomSwitches";
import { text as roomText } from "../room/text";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { type Plan, PlanFields } from "./PlanFields";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type DialogProps = ClassProps & { onClose: () => void };

export const SettingsDialog = ({ session, lesson, onClose }: DialogProps) => (
  <Dialog title={text().settings} onClose={onClose}>
    <RoomSwitches session={session} settings={lesson} />
  </Dialog>
);

export function PlanDialog({ session, lesson, onClose }: DialogProps) {
  const [plan, setPlan] = useState<Plan>({
    tables: lesson.tables.map((table) => table.preset),
    options: lesson.options ?? {},
  });
  return (
    <Dialog title={text().plan} onClose={onClose}>
      <Form onSubmit={async () => (await command(session, { type: "tables", ...plan })) && onClose()}>
        <PlanFields game={lesson.game} plan={plan} onChange={setPlan} />
        <Button type="submit" kind="primary" class="large">
          {roomText().save}
        </Button>
      </Form>
    </Dialog>
  );
}

export function ClassData({ session, lesson }: ClassProps) {
  const t = text();
  const [deleting, setDeleting] = useState(false);
  const save = async () => {
    const { reply } = await ask(session, { type: "export" });
    if (reply?.type === "export")
      download(`divvy-class-${session.code}.csv`, new Blob([reply.csv], { type: "text/csv" }));
  };
  return (
    <section class="class-data" aria-label={t.data}>
      <p class="hint">{t.dataWhy}</p>
      <Button icon="download" disabled={lesson.results.length === 0} onClick={save}>
        {t.exportCsv}
      </Button>
      <Button icon="close" onClick={() => setDeleting(true)}>
        {t.delete}
      </Button>
      {deleting && (
        <Confirm
          title={t.delete}
          action={t.deleteForGood}
          onClose={() => setDeleting(false)}
          onConfirm={() => command(session, { type: "delete" })}
        >
          <p>{t.deleteWhy}</p>
        </Confirm>
      )}
    </section>
  );
}
