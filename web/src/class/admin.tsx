// What only the teacher sees: the settings and the class's data.
import { useState } from "preact/hooks";
import { download } from "../app/api";
import { ask, command } from "../link/command";
import { RoomSwitches } from "../room/RoomSwitches";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type DialogProps = ClassProps & { onClose: () => void };

export const SettingsDialog = ({ session, lesson, onClose }: DialogProps) => (
  <Dialog title={text().settings} onClose={onClose}>
    <RoomSwitches session={session} settings={lesson} />
  </Dialog>
);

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
