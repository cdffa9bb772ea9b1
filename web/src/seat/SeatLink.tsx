// The secret link to a seat or to the teacher's role.
import { useState } from "preact/hooks";
import { SharedLink } from "../invite/Invite";
import { seatsAreStored } from "../link/seats";
import type { Session } from "../link/session";
import { Banner } from "../room/Banner";
import { text as roomText } from "../room/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { text } from "./text";

interface Props {
  session: Session;
  teacher?: boolean;
}

export const SeatLinkDialog = ({ session, teacher, onClose }: Props & { onClose: () => void }) => (
  <Dialog title={teacher ? text().teacherLink : roomText().moveSeat} onClose={onClose}>
    <p>{teacher ? text().teacherLinkWhy : roomText().moveSeatWhy}</p>
    <SharedLink path={`r/${session.code}#token=${session.token}`} />
  </Dialog>
);

/** Says what would lose the seat where the browser can't store it, until the player has seen that. */
export function NotStoredBanner(props: Props) {
  const t = text();
  const [step, setStep] = useState<"warn" | "link" | "done">("warn");
  if (step === "done" || seatsAreStored()) return null;
  return (
    <Banner icon="warning" wordy words={props.teacher ? t.notStoredTeacher : t.notStored}>
      <Button onClick={() => setStep("link")}>{t.saveLink}</Button>
      <Button onClick={() => setStep("done")}>{t.understood}</Button>
      {step === "link" && <SeatLinkDialog {...props} onClose={() => setStep("warn")} />}
    </Banner>
  );
}
