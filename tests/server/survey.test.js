// What a class's questions leave on the disk. tests/unit/room/survey_test.c has their rules.
import assert from "node:assert/strict";
import { test } from "node:test";

import { isOnDisk } from "../support/database.js";
import { startServer } from "../support/server.js";

test("answers outlast a crash, and deleting the class erases them with its plan, announcements and names", async (t) => {
  const server = await startServer({ test: t });
  const words = {
    treatment: "Quokka treatment",
    question: "Which quince?",
    choice: "The quilted one",
    retired: "Any quibbles?",
    answer: "I quaked throughout",
    announcement: "Quiet at the quay",
    student: "Quillon",
    leaver: "Quenby",
  };
  const choice = { when: "before", kind: "choice", text: words.question, choices: [words.choice, "None"] };
  const { code, token, teacher } = await server.openClass([words.treatment], {
    treatments: [{ name: words.treatment, options: { payout: "shares" } }],
    questions: ["check_payout", choice, { kind: "text", text: words.retired }],
  });
  const [student, leaver] = [await server.join(code, words.student), await server.join(code, words.leaver)];
  const answer = (question, value) => student.must({ type: "answer", form: 1, question, value });
  await answer("check_payout", "richest");
  assert.equal(student.state.corrections[0].right, "shares");
  await answer("q1", words.choice);
  await teacher.must({ type: "start" });
  for (const player of [student, leaver]) await player.must({ type: "ready" });
  await teacher.must({ type: "end" });
  await teacher.must({ type: "chat", text: words.announcement, table: 1 });
  await teacher.must({ type: "questions", questions: [choice] });
  leaver.send({ type: "leave" });
  await leaver.next("bye");
  await answer("q2", words.answer);

  await server.restart();
  const back = await server.connect(code);
  await back.must({ type: "join", token });
  const exported = async (message) => {
    await back.must({ type: "export", ...message });
    return (await back.next("export")).csv;
  };
  const [withText, seats] = [await exported({ what: "answers", text: true }), await exported({})];
  const [pseudonym] = /Student \d+/.exec(withText);
  const rows = withText.trim().split("\n");
  assert.equal(rows.length, 1 + 3);
  assert.ok(rows[3].includes(words.answer));
  assert.ok(seats.includes(`,${student.state.seat},${pseudonym},`));
  assert.doesNotMatch(await exported({ what: "answers" }), /quaked|Quillon/);
  assert.equal(await exported({ what: "attendance" }), "name\nQuenby\nQuillon\n");
  assert.match(await exported({ what: "codebook" }), /^answers,answer,text,/m);

  const onDisk = () => Object.values(words).filter((text) => isOnDisk(server.data, text));
  assert.deepEqual(onDisk(), Object.values(words));
  back.send({ type: "delete" });
  await back.next("bye");
  assert.deepEqual(onDisk(), []);
});
