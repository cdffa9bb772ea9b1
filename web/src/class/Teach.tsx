import "./class.css";
import { api, type Refusal } from "../app/api";
import { navigate } from "../app/router";
import { recall, remember } from "../app/storage";
import { text as appText } from "../app/text";
import { LESSONS } from "../games/later";
import { isGentle } from "../i18n/catalogue";
import { GentleToggle } from "../i18n/gentle";
import type { RoomCode } from "../link/protocol";
import { keepSeat } from "../link/seats";
import { useDescribed } from "../setup/described";
import { Loading, Page } from "../ui/Page";
import type { NamedPlan } from "./plan/file";
import { asRequest, dealtInTurn, type Plan } from "./plan/plan";
import { PlanForm, usualForClass } from "./plan/PlanForm";
import { subjectOf } from "./subject";
import { text } from "./text";

const USUAL_TABLES = 6;

/** A plan in the making outlasts a reload of its tab. */
const DRAFT = "plan draft";
const keepDraft = (draft?: NamedPlan) => remember(DRAFT, draft, "sessionStorage");

async function openClass(game: string, plan: Plan): Promise<Refusal | undefined> {
  try {
    const { code, token = "" } = await api<RoomCode>("api/rooms", { game, ...asRequest(plan), gentle: isGentle() });
    keepSeat(code, { token, teacher: true });
    keepDraft(undefined);
    navigate(`r/${code}`);
    return undefined;
  } catch (refusal) {
    return refusal as Refusal;
  }
}

/** Plans a lesson, and opens its class. */
export function Teach() {
  const t = text();
  const [game = ""] = Object.keys(LESSONS);
  const { title, why, ready } = subjectOf(game);
  const described = useDescribed(game);
  if (!described) return <Loading />;

  const treatments = ready[0]?.treatments ?? [{ name: title }];
  const plan = {
    treatments,
    tables: dealtInTurn(USUAL_TABLES, treatments),
    rotate: false,
    options: usualForClass(game),
    questions: described.questions?.map(({ id }) => id) ?? [],
  };
  const start = recall<NamedPlan>(DRAFT, "sessionStorage") ?? { name: "", plan };
  return (
    <Page title={title} class="class-teach">
      <h1>{title}</h1>
      <p>{why}</p>
      <ol class="steps plain">
        {t.teachSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div class="panel">
        <PlanForm game={described} start={start} firstRound={1} action={t.open} onEdit={keepDraft} onSubmit={(plan) => openClass(game, plan)}>
          <GentleToggle hint={appText().gentleWhy} />
        </PlanForm>
      </div>
      <p class="hint">{t.teachNote}</p>
    </Page>
  );
}
