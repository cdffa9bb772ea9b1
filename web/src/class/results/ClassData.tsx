// What the teacher takes away from a class, and its erasure.
import { useState } from "preact/hooks";
import { download } from "../../app/api";
import { ask, command } from "../../link/command";
import { useDescribed } from "../../setup/described";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/fields";
import { toast } from "../../ui/notices";
import type { ClassProps } from "../Teacher";
import { gamesToPlot, isMixed } from "./caveats";
import { reportOf } from "./report";
import { text } from "./text";

const FILES = ["seats", "events", "answers", "codebook", "attendance"] as const;

function Downloads({ session, lesson, onClose }: ClassProps & { onClose: () => void }) {
  const t = text();
  const described = useDescribed(lesson.game);
  const [freeText, setFreeText] = useState(false);
  const [withBots, setWithBots] = useState(false);
  const saveCsv = async (what: (typeof FILES)[number]) => {
    const { reply } = await ask(session, { type: "export", what, text: freeText });
    if (reply?.type !== "export") return;
    const name = what === "answers" && freeText ? "answers-with-text" : what;
    download(`divvy-class-${session.code}-${name}.csv`, new Blob([reply.csv], { type: "text/csv" }));
    if (reply.left_out) toast(t.recordsGone(reply.left_out), "refusal");
  };
  // The report is for handing out, and the class's code would lead to its replays.
  const saveReport = async () => {
    const { reply } = await ask(session, { type: "plots", games: gamesToPlot(lesson.results, withBots) });
    if (reply?.type === "plots")
      download(
        "divvy-class-report.html",
        new Blob([reportOf({ lesson, plots: reply, described })], { type: "text/html" }),
      );
  };
  return (
    <Dialog title={t.download} onClose={onClose}>
      <div class="results-file">
        <Button icon="download" kind="primary" disabled={lesson.results.length === 0} onClick={saveReport}>
          {t.report}
        </Button>
        <p class="hint">{t.reportWhy}</p>
      </div>
      {isMixed(lesson.results) && <Toggle label={t.withBots} value={withBots} onChange={setWithBots} />}
      {FILES.map((what) => (
        <div key={what} class="results-file">
          <Button icon="download" onClick={() => saveCsv(what)}>
            {t.files[what][0]}
          </Button>
          <p class="hint">{t.files[what][1]}</p>
        </div>
      ))}
      <Toggle label={t.freeText} hint={t.freeTextWhy} value={freeText} onChange={setFreeText} />
      <p class="hint">{t.idsWhy}</p>
    </Dialog>
  );
}

export function ClassData(props: ClassProps) {
  const t = text();
  const [open, setOpen] = useState<"download" | "delete">();
  const onClose = () => setOpen(undefined);
  return (
    <section class="class-data" aria-label={t.data}>
      <p class="hint">{t.dataWhy}</p>
      <Button icon="download" onClick={() => setOpen("download")}>
        {t.download}
      </Button>
      <Button icon="close" onClick={() => setOpen("delete")}>
        {t.delete}
      </Button>
      {open === "download" && <Downloads {...props} onClose={onClose} />}
      {open === "delete" && (
        <Confirm
          title={t.delete}
          action={t.deleteForGood}
          onClose={onClose}
          onConfirm={() => command(props.session, { type: "delete" })}
        >
          <p>{t.deleteWhy}</p>
        </Confirm>
      )}
    </section>
  );
}
