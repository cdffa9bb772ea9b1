import type { GameDescription, Options, Refused, Treatment } from "../../link/protocol";
import { type Field, fieldsOf } from "../../setup/described";
import { OptionField } from "../../setup/OptionField";
import { problemWith } from "../../setup/SetupForm";
import { rulesOfTable } from "../../setup/Summary";
import { Button } from "../../ui/Button";
import { Input } from "../../ui/fields";
import { RuleList } from "../RuleList";
import { treatmentColour } from "../treatments";
import { isNameTaken, MOST_TREATMENTS, NAME_MOST_CHARACTERS, type Plan, withTreatments } from "./plan";
import { text } from "./text";

export interface PlanProps {
  game: GameDescription;
  plan: Plan;
  onChange: (plan: Plan) => void;
}

interface Props extends PlanProps {
  refused?: Refused;
  /** For a change after which fields must forget what was typed in them. */
  onReplace: (plan: Plan) => void;
}

function TreatmentFields({ game, plan, refused, onChange, onReplace, place, treatment }: Props & { place: number; treatment: Treatment }) {
  const t = text();
  const { name, options: own = {} } = treatment;
  const options = { ...plan.options, ...own };
  const change = (change: Partial<Treatment>) =>
    onChange({ ...plan, treatments: plan.treatments.map((old) => (old === treatment ? { ...old, ...change } : old)) });
  const setOptions = (all: Options) => {
    const isOwn = ([key, value]: [string, unknown]) => value !== undefined && (key in own || value !== plan.options[key]);
    change({ options: Object.fromEntries(Object.entries(all).filter(isOwn)) });
  };
  const rulesOf = (each: Treatment) => rulesOfTable(game, { ...plan.options, ...each.options }, { inFull: true });
  const isBlamed = refused?.message.startsWith(`treatment "${name.trim()}"`);
  const draw = (field: Field) => (
    <OptionField
      key={field.key}
      field={field}
      options={options}
      error={problemWith(field, game.name, isBlamed ? refused : undefined)}
      onChange={setOptions}
    />
  );
  const fields = fieldsOf(game, options);
  const numbers = fields.filter(({ kind, key }) => kind === "number" && key !== "clock");
  const [version, ...others] = fields.filter((field) => !numbers.includes(field));
  const nameFault = !name.trim() ? t.needsName : isNameTaken(plan.treatments.slice(0, place), name) ? t.nameTaken : undefined;
  const label = t.treatment(place + 1);
  return (
    <div role="group" aria-label={label} class={`plan-treatment ${treatmentColour({ game: game.name, ...plan }, name)}`}>
      <div class="plan-name">
        <Input label={label} error={nameFault} maxLength={NAME_MOST_CHARACTERS} value={name} onChange={(name) => change({ name })} />
        <Button
          kind="quiet"
          icon="close"
          label={`${t.remove}: ${label}`}
          disabled={plan.treatments.length === 1}
          onClick={() => onReplace(withTreatments(plan, plan.treatments.filter((other) => other !== treatment)))}
        />
      </div>
      <p class="hint">
        <RuleList rules={rulesOf(treatment)} others={plan.treatments.map(rulesOf)} />
      </p>
      <details>
        <summary>{t.changeRules}</summary>
        <div class="stack">
          {/* What a version says of itself would be untrue under the fields that follow. */}
          {version && draw({ ...version, why: undefined })}
          <div class="setup-amounts">{numbers.map(draw)}</div>
          {others.map(draw)}
        </div>
      </details>
    </div>
  );
}

export function Treatments(props: Props) {
  const t = text();
  const { plan, onChange } = props;
  const { treatments } = plan;
  const add = () => {
    let number = treatments.length + 1;
    while (isNameTaken(treatments, t.treatment(number))) number++;
    onChange(withTreatments(plan, [...treatments, { name: t.treatment(number), options: {} }]));
  };
  return (
    <>
      <div class="plan-treatments">
        {treatments.map((treatment, place) => (
          <TreatmentFields key={place} {...props} place={place} treatment={treatment} />
        ))}
      </div>
      <div class="row">
        <Button kind="quiet" icon="plus" disabled={treatments.length === MOST_TREATMENTS} onClick={add}>
          {t.add}
        </Button>
      </div>
    </>
  );
}
