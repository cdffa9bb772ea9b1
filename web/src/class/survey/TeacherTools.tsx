// What the teacher can say to the class and ask of it.
import { useState } from "preact/hooks";
import { Link } from "../../app/router";
import { text as appText } from "../../app/text";
import { command } from "../../link/command";
import { text as roomText } from "../../room/text";
import { RulesDialog } from "../../rules/Rules";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { ClassProps } from "../Teacher";
import { AnnounceDialog } from "./Announcements";
import { QuestionList } from "./QuestionFields";
import { text } from "./text";

function QuestionsDialog({ session, lesson, onClose }: ClassProps & { onClose: () => void }) {
  const [questions, setQuestions] = useState(lesson.questions ?? []);
  const save = async () => (await command(session, { type: "questions", questions })) && onClose();
  return (
    <Dialog title={text().questions} onClose={onClose}>
      <QuestionList game={lesson.game} questions={questions} onChange={setQuestions} />
      <Button kind="primary" class="large" onClick={save}>
        {roomText().save}
      </Button>
    </Dialog>
  );
}

export function TeacherTools(props: ClassProps) {
  const t = text();
  const { game, survey } = props.lesson;
  const [open, setOpen] = useState<"announce" | "questions" | "rules">();
  const onClose = () => setOpen(undefined);
  const progress = [
    survey?.check_asked && t.checked(survey.check_done, survey.check_asked, survey.check_right),
    survey?.answering && t.answering(survey.answering),
  ];
  return (
    <div class="panel class-controls">
      <div class="row spread">
        <Button icon="chat" onClick={() => setOpen("announce")}>
          {t.announce}
        </Button>
        <Button icon="book" onClick={() => setOpen("rules")}>
          {appText().rules}
        </Button>
        <Button icon="school" onClick={() => setOpen("questions")}>
          {t.questions}
        </Button>
      </div>
      <p class="muted">{progress.filter(Boolean).join(" ")}</p>
      {open === "announce" && <AnnounceDialog {...props} onClose={onClose} />}
      {open === "questions" && <QuestionsDialog {...props} onClose={onClose} />}
      {open === "rules" && (
        <RulesDialog game={game} onClose={onClose}>
          <Link to={`rules/${game}-projected`} target="_blank" class="button">
            <Icon name="tv" />
            {t.projectRules}
          </Link>
          <p class="hint">{t.projectRulesWhy}</p>
        </RulesDialog>
      )}
    </div>
  );
}
