import "./class.css";
import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { text as appText } from "../app/text";
import { LESSONS } from "../games/later";
import { isGentle } from "../i18n/catalogue";
import { GentleToggle } from "../i18n/gentle";
import type { PlannedQuestion } from "../link/protocol";
import { keepSeat } from "../link/seats";
import { openRoom } from "../room/enter";
import { useDescribed } from "../setup/described";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Loading, Page } from "../ui/Page";
import { type Plan, PlanFields, resized, usePlanFields } from "./PlanFields";
import { subjectOf } from "./subject";
import { QuestionFields } from "./survey/QuestionFields";
import { text } from "./text";

const USUAL_TABLES = 6;
const USUAL_CLOCK_SECONDS = 20 * 60;

/** Opens a class. */
export function Teach() {
  const t = text();
  const [game = ""] = Object.keys(LESSONS);
  const { title, why } = subjectOf(game);
  const { preset } = usePlanFields(game, {});
  const [changed, setPlan] = useState<Plan>();
  const usual = useDescribed(game)?.questions?.map(({ id }) => id) ?? [];
  const [questions = usual, setQuestions] = useState<PlannedQuestion[]>();
  if (!preset) return <Loading />;

  const plan = changed ?? { tables: resized([], USUAL_TABLES, preset), options: { clock: USUAL_CLOCK_SECONDS } };
  const open = async () => {
    const lesson = await openRoom({ game, ...plan, questions, gentle: isGentle() });
    if (!lesson?.token) return;
    keepSeat(lesson.code, { token: lesson.token, teacher: true });
    navigate(`r/${lesson.code}`);
  };
  return (
    <Page title={title} class="narrow">
      <h1>{title}</h1>
      <p>{why}</p>
      <ol class="steps plain">
        {t.teachSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Form class="panel stack" onSubmit={open}>
        <PlanFields game={game} plan={plan} onChange={setPlan} />
        <QuestionFields game={game} questions={questions} onChange={setQuestions} />
        <GentleToggle hint={appText().gentleWhy} />
        <Button type="submit" kind="primary" class="large">
          {t.open}
        </Button>
      </Form>
      <p class="hint">{t.teachNote}</p>
    </Page>
  );
}
