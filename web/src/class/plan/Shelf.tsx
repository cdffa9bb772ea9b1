// Where plans come from and go to: the game's ready lessons, this browser, and files.
import { useRef, useState } from "preact/hooks";
import { download } from "../../app/api";
import { recall, remember } from "../../app/storage";
import { Store, useStore } from "../../app/store";
import type { GameDescription } from "../../link/protocol";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Input } from "../../ui/fields";
import { toast } from "../../ui/notices";
import { subjectOf } from "../subject";
import { asFile, type NamedPlan, type PlanFile, planFrom, readPlanFile } from "./file";
import { asRequest, type Plan, withTreatments } from "./plan";
import { text } from "./text";

const changes = new Store(0);

/** Read anew each time, since another tab may have saved one. */
const savedPlans = () => recall<PlanFile[]>("plans") ?? [];

/** Puts `file` in the place of the plan of that name. False if it will not outlast the page. */
function replaceSaved(name: string, file?: PlanFile): boolean {
  const kept = remember("plans", [...savedPlans().filter((saved) => saved.name !== name), ...(file ? [file] : [])]);
  changes.set(changes.value + 1);
  return kept;
}

const areAlike = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

interface Props extends NamedPlan {
  game: GameDescription;
}

function Lesson({ name, about, chosen, onClick }: { name: string; about: string; chosen: boolean; onClick: () => void }) {
  return (
    <button type="button" class="plan-lesson" aria-pressed={chosen} onClick={onClick}>
      <bdi>{name}</bdi> <small class="hint">{about}</small>
    </button>
  );
}

export function ChoosePlan({ game, name, plan, onChoose }: Props & { onChoose: (chosen: NamedPlan) => void }) {
  const t = text();
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const [forgetting, setForgetting] = useState<string>();
  useStore(changes);

  const choose = async (source: string, read: () => NamedPlan | Promise<NamedPlan>) => {
    try {
      onChoose(await read());
      setFault(undefined);
    } catch (error) {
      setFault(t.file.notOpened(source, (error as Error).message));
    }
  };
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) void choose(file.name, () => readPlanFile(file, game)).then(() => (input.value = ""));
  };
  const hasTreatments = (other: Pick<Plan, "treatments">) =>
    areAlike(asRequest({ ...plan, ...other }).treatments, asRequest(plan).treatments);
  return (
    <div class="stack">
      <div class="plan-lessons">
        {subjectOf(game.name).ready.map(({ title, question, treatments }) => (
          <Lesson
            key={title}
            name={title}
            about={question}
            chosen={!name && hasTreatments({ treatments })}
            onClick={() => choose(title, () => ({ name: "", plan: withTreatments(plan, treatments) }))}
          />
        ))}
        {savedPlans().map((saved) => (
          <div key={saved.name} class="plan-saved">
            <Lesson
              name={saved.name}
              about={saved.treatments.map(({ name }) => name).join(" · ")}
              chosen={name === saved.name}
              onClick={() => choose(saved.name, () => planFrom(saved, game))}
            />
            <Button kind="quiet" icon="close" label={`${t.forget}: ${saved.name}`} onClick={() => setForgetting(saved.name)} />
          </div>
        ))}
      </div>
      <div class="row">
        <Button kind="quiet" icon="share" onClick={() => picker.current?.click()}>
          {t.openFile}
        </Button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={(event) => open(event.currentTarget)} />
      </div>
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
      {forgetting !== undefined && (
        <Confirm title={forgetting} action={t.forget} onClose={() => setForgetting(undefined)} onConfirm={() => replaceSaved(forgetting)}>
          <p>{t.forgetWhy}</p>
        </Confirm>
      )}
    </div>
  );
}

export function KeepPlan({ game, name, plan, onName }: Props & { onName: (name: string) => void }) {
  const t = text();
  const [fault, setFault] = useState<string>();
  const part = useRef<HTMLDivElement>(null);
  useStore(changes);
  const title = name.trim() || asRequest(plan).treatments.map(({ name }) => name).join(", ");
  const file = asFile(game.name, { name: title, plan });
  const before = savedPlans().find((saved) => saved.name === title);

  /** Nothing is kept that could not be opened again, or that lacks what was typed in a field. */
  const keep = (write: () => void) => () => {
    const wrong = part.current?.closest("form")?.querySelector<HTMLElement>("[aria-invalid]");
    try {
      if (wrong) throw new Error(t.mendFirst);
      planFrom(JSON.parse(JSON.stringify(file)), game);
      setFault(undefined);
      write();
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  const save = () => {
    onName(title);
    if (replaceSaved(title, file)) toast(t.saved, "own");
    else setFault(t.notStored);
  };
  const saveFile = () => download(`${title}.json`, new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" }));
  return (
    <div ref={part} class="stack">
      <Input
        label={t.planName}
        hint={t.keepWhy}
        placeholder={title}
        maxLength={80}
        value={name}
        onChange={onName}
        onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), keep(save)())}
      />
      <div class="row spread">
        <Button icon="check" onClick={keep(save)}>
          {before && !areAlike(before, file) ? t.replace : t.save}
        </Button>
        <Button icon="download" onClick={keep(saveFile)}>
          {t.saveFile}
        </Button>
      </div>
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
