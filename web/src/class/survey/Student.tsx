// A student's questions, one at a time, above their table. They never open over it.
import "./survey.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, recallInTab, remember, rememberInTab } from "../../app/storage";
import { text as appText } from "../../app/text";
import type { Correction, OpenQuestion } from "../../link/protocol";
import { explain } from "../../refusals";
import { Banner } from "../../room/Banner";
import type { RoomProps } from "../../room/context";
import { RulesDialog } from "../../rules/Rules";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { announce, toast } from "../../ui/notices";
import { NewRules } from "../NewRules";
import { Announcement } from "./Announcements";
import { AnswerField, type Value } from "./AnswerField";
import { text } from "./text";
import { explanationOf, wordsOf } from "./words";

/** An answer that has been begun. It holds its question on the screen, whatever the table does meanwhile. */
interface Draft {
  person: number;
  question: OpenQuestion;
  value: Value;
}

/** After these refusals, sending it again would not help. */
const CLOSED = ["answered", "not_asked"];

const keyOf = ({ form, id }: OpenQuestion) => `${form} ${id}`;

/** It is kept only as long as the tab, and the session forgets it when the student leaves or the class is deleted. */
function useDraft({ session: { code }, state: { you } }: RoomProps) {
  const [draft, setDraft] = useState(() => recall<Draft>(`draft in ${code}`, "sessionStorage"));
  const change = (begun?: Omit<Draft, "person">) => {
    const next = begun && { ...begun, person: you };
    remember(`draft in ${code}`, next, "sessionStorage");
    setDraft(next);
  };
  return [draft?.person === you ? draft : undefined, change] as const;
}

/** The first that the student has yet to put away. */
function useCorrection({ state }: RoomProps) {
  const storageKey = `corrections read by ${state.you}`;
  const [read, setRead] = useState(() => recallInTab<string[]>(storageKey) ?? []);
  const nameOf = ({ id, right }: Correction) => `${id}.${right}`;
  const correction = state.corrections?.find((each) => !read.includes(nameOf(each)));
  const putAway = () => {
    const more = correction ? [...read, nameOf(correction)] : read;
    rememberInTab(storageKey, more);
    setRead(more);
  };
  return [correction, putAway] as const;
}

function Explanation({ game, correction, onDone }: { game: string; correction: Correction; onDone: () => void }) {
  const t = text();
  const { text: asked, choices } = wordsOf(game, correction);
  const right = choices.find(({ key }) => key === correction.right)?.text;
  const why = explanationOf(game, correction);
  useEffect(() => announce(`${t.wasWrong} ${right}. ${why}`), [correction.id]);
  return (
    <>
      <p>{asked}</p>
      <p>
        {t.wasWrong} <b>{right}</b>
      </p>
      <p>{why}</p>
      <Button kind="primary" onClick={onDone}>
        {t.understood}
      </Button>
    </>
  );
}

interface AskingProps extends RoomProps {
  question: OpenQuestion;
  value: Value | undefined;
  onDraft: (draft?: Omit<Draft, "person">) => void;
}

function Asking({ session, state, question, value, onDraft }: AskingProps) {
  const t = text();
  const { game } = state.room;
  const given = typeof value === "string" && question.kind === "text" ? value.trim() : value;
  useEffect(() => announce(wordsOf(game, question).text), [keyOf(question)]);

  const send = async (value: Value | null) => {
    const { refused } = await session.ask({ type: "answer", form: question.form, question: question.id, value });
    if (refused && !CLOSED.includes(refused.code)) return toast(explain(refused), "refusal");
    onDraft(undefined);
    if (value === null) return;
    const { truth } = session.snapshot.value;
    const wrong = truth?.type === "state" && truth.corrections?.some(({ id }) => id === question.id);
    if (refused) toast(t.notCounted, "own");
    else if (question.kind === "check" && !wrong) toast(t.wasRight, "own");
  };
  return (
    <Form onSubmit={() => given && send(given)}>
      <AnswerField
        key={keyOf(question)}
        game={game}
        question={question}
        value={value}
        onChange={(value) => onDraft({ question, value })}
      />
      <div class="row spread">
        <Button onClick={() => send(null)}>{t.skip}</Button>
        <Button type="submit" kind="primary" disabled={!given}>
          {t.send}
        </Button>
      </div>
    </Form>
  );
}

function Questions(props: RoomProps) {
  const t = text();
  const { questions = [], room } = props.state;
  const [draft, setDraft] = useDraft(props);
  const [correction, putAway] = useCorrection(props);
  const question = draft?.question ?? questions[0];
  const others = questions.filter((other) => !question || keyOf(other) !== keyOf(question)).length;

  // Each new set of questions opens again, and comes into sight.
  const sets = (question ? [question, ...questions] : []).map(({ form, when }) => `${form} ${when}`);
  const [foldedSets, setFoldedSets] = useState<string[]>([]);
  const [reading, setReading] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [sets[sets.length - 1]]);

  const explaining = !draft && correction;
  if (!explaining && !question) return null;
  if (!explaining && sets.every((set) => foldedSets.includes(set)))
    return (
      <Banner icon="school" words={t.left(others + 1)}>
        <Button onClick={() => setFoldedSets([])}>{t.unfold}</Button>
      </Banner>
    );
  const isCheck = !!explaining || !question || question.kind === "check";
  const heading = isCheck ? t.check : t.rounds[question.when](question.round);
  return (
    <section ref={card} class="panel stack survey" aria-label={t.questions}>
      <header>
        <h2 class="eyebrow">
          {heading}
          {!explaining && others > 0 && ` · ${t.more(others)}`}
        </h2>
        {isCheck && <Button kind="quiet" icon="book" label={appText().rules} onClick={() => setReading(true)} />}
        {!explaining && (
          <Button kind="quiet" onClick={() => setFoldedSets(sets)}>
            {t.fold}
          </Button>
        )}
      </header>
      {explaining ? (
        <Explanation game={room.game} correction={explaining} onDone={putAway} />
      ) : (
        question && <Asking {...props} question={question} value={draft?.value} onDraft={setDraft} />
      )}
      {reading && <RulesDialog room={room} game={room.game} onClose={() => setReading(false)} />}
    </section>
  );
}

/** What a class adds to a student's page. */
export const FromTeacher = (props: RoomProps) => (
  <>
    <Announcement {...props} />
    <NewRules {...props} />
    <Questions {...props} />
  </>
);
