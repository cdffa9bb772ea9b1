import "./plan.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameDescription, Refused } from "../../link/protocol";
import { explain } from "../../refusals";
import { usualOptions } from "../../setup/described";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { QuestionFields } from "../survey/QuestionFields";
import type { NamedPlan } from "./file";
import type { Plan } from "./plan";
import { ChoosePlan, KeepPlan } from "./Shelf";
import { Tables } from "./Tables";
import { text } from "./text";
import { Treatments } from "./Treatments";

const USUAL_CLOCK_SECONDS = 20 * 60;

/** What a class plays with where its plan is silent. */
export const usualForClass = (game: string) => ({ ...usualOptions(game), clock: USUAL_CLOCK_SECONDS });

interface Props {
  game: GameDescription;
  start: NamedPlan;
  /** The number of the round with which the plan begins. */
  firstRound: number;
  /** The button's words. */
  action: string;
  /** Gives the server's refusal, if there is one. */
  onSubmit: (plan: Plan) => Promise<Refused | undefined>;
  onEdit?: (draft: NamedPlan) => void;
  /** Above the button. */
  children?: ComponentChildren;
}

const Part = ({ title, why, children }: { title: string; why?: string; children: ComponentChildren }) => (
  <section class="stack plan-part">
    <h2>{title}</h2>
    {why && <p class="hint">{why}</p>}
    {children}
  </section>
);

export function PlanForm({ game, start, firstRound, action, onSubmit, onEdit, children }: Props) {
  const t = text();
  const [{ name, plan, refused }, setDraft] = useState<NamedPlan & { refused?: Refused }>(start);
  /** Fields keep what was typed in them, until this changes. */
  const [edition, setEdition] = useState(0);
  const parts = useRef<HTMLDivElement>(null);

  const edit = (draft: NamedPlan) => {
    setDraft(draft);
    onEdit?.(draft);
  };
  const onChange = (plan: Plan) => edit({ name, plan });
  const replace = (draft: NamedPlan) => {
    edit(draft);
    setEdition((edition) => edition + 1);
  };
  const choose = ({ name, plan }: NamedPlan) =>
    replace({ name, plan: { ...plan, options: { ...usualForClass(game.name), ...plan.options } } });

  /** False if no field has a fault. */
  const showFault = () => {
    const field = parts.current?.querySelector<HTMLElement>("[aria-invalid]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
    return Boolean(field);
  };
  useLayoutEffect(() => void (refused && showFault()), [refused]);
  const submit = async () => {
    if (showFault()) return;
    const refused = await onSubmit(plan);
    setDraft((draft) => ({ ...draft, refused }));
  };

  const shared = { game, plan, onChange };
  return (
    <Form class="stack plan" onSubmit={submit}>
      {/* Enter in a field would press the first button that submits. This one keeps it from ending the planning. */}
      <button type="submit" hidden disabled />
      <div ref={parts} class="stack">
        <Part title={t.lesson}>
          <ChoosePlan game={game} name={name} plan={plan} onChoose={choose} />
        </Part>
        <Part title={t.treatments} why={t.treatmentsWhy}>
          <Treatments key={edition} {...shared} refused={refused} onReplace={(plan) => replace({ name, plan })} />
        </Part>
        <Part title={t.tablesAndRounds}>
          <Tables {...shared} firstRound={firstRound} />
        </Part>
      </div>
      <div class="plan-part">
        <QuestionFields game={game.name} questions={plan.questions} onChange={(questions) => onChange({ ...plan, questions })} />
        <details>
          <summary>{t.keep}</summary>
          <KeepPlan game={game} name={name} plan={plan} onName={(name) => edit({ name, plan })} />
        </details>
      </div>
      {children}
      {refused && (
        <p class="error" role="alert">
          {refused.code === "table_full" ? t.tooFewSeats : explain(refused)}
        </p>
      )}
      <Button type="submit" kind="primary" class="large">
        {action}
      </Button>
    </Form>
  );
}
