import "./class.css";
import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { text as appText } from "../app/text";
import { isGentle } from "../i18n/catalogue";
import { GentleToggle } from "../i18n/gentle";
import type { Preset } from "../link/protocol";
import { keepSeat } from "../link/seats";
import { openRoom } from "../room/enter";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { type Plan, PlanFields } from "./PlanFields";
import { text } from "./text";

const USUAL_TABLES: Preset[] = ["peaceful", "stakes", "standard", "peaceful", "stakes", "standard"];
const USUAL_CLOCK_SECONDS = 20 * 60;

/** Opens a class. */
export function Teach() {
  const t = text();
  const [plan, setPlan] = useState<Plan>({ tables: USUAL_TABLES, options: { clock: USUAL_CLOCK_SECONDS } });
  const open = async () => {
    const lesson = await openRoom({ game: "robbery", ...plan, gentle: isGentle() });
    if (!lesson?.token) return;
    keepSeat(lesson.code, { token: lesson.token, teacher: true });
    navigate(`r/${lesson.code}`);
  };
  return (
    <Page title={t.teachTitle} class="narrow">
      <h1>{t.teachTitle}</h1>
      <p>{t.teachWhy}</p>
      <ol class="steps plain">
        {t.teachSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Form class="panel stack" onSubmit={open}>
        <PlanFields plan={plan} onChange={setPlan} />
        <GentleToggle hint={appText().gentleWhy} />
        <Button type="submit" kind="primary" class="large">
          {t.open}
        </Button>
      </Form>
      <p class="hint">{t.teachNote}</p>
    </Page>
  );
}
