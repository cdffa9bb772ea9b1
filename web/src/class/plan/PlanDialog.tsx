import { useState } from "preact/hooks";
import { text as appText } from "../../app/text";
import { list } from "../../i18n/format";
import type { ClassState, Treatment } from "../../link/protocol";
import { text as roomText } from "../../room/text";
import { useDescribed } from "../../setup/described";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/notices";
import { studentsAt } from "../progress";
import type { ClassProps } from "../Teacher";
import { asRequest, type Plan, planOf } from "./plan";
import { PlanForm } from "./PlanForm";
import { text } from "./text";

const rulesOf = ({ options = {} }: Treatment) => JSON.stringify(Object.entries(options).sort());

/** What the plan would do to the class, beyond what the form shows. */
function warningsAbout(plan: Plan, { tables, treatments = [], round }: ClassState): string[] {
  const t = text();
  const count = plan.tables.length;
  const displaced = tables.slice(count).flatMap(studentsAt).length;
  const changed = asRequest(plan).treatments.filter((treatment) =>
    treatments.some((old) => old.name === treatment.name && rulesOf(old) !== rulesOf(treatment)),
  );
  return [
    displaced > 0 && t.displaces(displaced),
    count > tables.length && tables.some((table) => studentsAt(table).length > 1) && t.fillsNewTables,
    round > 0 && changed.length > 0 && t.changesPlayed(list(changed.map(({ name }) => name))),
  ].filter((warning) => typeof warning === "string");
}

/** Changes the plan of a class that is open. */
export function PlanDialog({ session, lesson, onClose }: ClassProps & { onClose: () => void }) {
  const t = text();
  const game = useDescribed(lesson.game);
  const [doubted, setDoubted] = useState<{ warnings: string[]; settle: (agreed: boolean) => void }>();
  const done = () => {
    onClose();
    // Once the dialog has gone, or the toast would go with it.
    setTimeout(() => toast(t.changed, "own"));
  };
  const submit = async (plan: Plan) => {
    const warnings = warningsAbout(plan, lesson);
    const agreed = warnings.length === 0 || (await new Promise((settle) => setDoubted({ warnings, settle })));
    setDoubted(undefined);
    if (!agreed) return undefined;
    const { refused } = await session.ask({ type: "tables", ...asRequest(plan) });
    if (!refused) done();
    return refused;
  };
  return (
    <Dialog title={t.plan} class="plan-dialog" onClose={onClose}>
      {game && (
        <PlanForm game={game} start={{ name: "", plan: planOf(lesson) }} firstRound={lesson.round + 1} action={roomText().save} onSubmit={submit} />
      )}
      {doubted && (
        <Dialog title={t.changePlan} onClose={() => doubted.settle(false)}>
          {doubted.warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <div class="row spread">
            <Button onClick={() => doubted.settle(false)}>{appText().cancel}</Button>
            <Button kind="danger" onClick={() => doubted.settle(true)}>
              {t.changePlan}
            </Button>
          </div>
        </Dialog>
      )}
    </Dialog>
  );
}
