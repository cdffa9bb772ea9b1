// Students who play The Robbery at random, and a class's data as rows.
import assert from "node:assert/strict";

/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

/** Sends a message, and waits until the whole table has seen what came of it. */
async function act(table, student, message) {
  await student.must(message);
  const { version } = student.state;
  await Promise.all(table.map((other) => other.until((state) => state.version >= version)));
}

/** Some claims about jobs, and then `moves` moves of any kind but bargaining. */
export async function talk(table, roll, moves = 10) {
  const anyMove = async (student) => {
    const legal = student.state.view.legal.filter((move) => !/^(offer|back|unback)/.test(move));
    const verbs = [...new Set(legal.map((move) => move.split(" ")[0]))];
    const verb = verbs[roll(verbs.length || 1)];
    const fitting = legal.filter((move) => move.startsWith(verb));
    if (verb) await act(table, student, { type: "move", move: fitting[roll(fitting.length)] });
  };
  await Promise.all(table.map((student) => student.until(({ view }) => view?.phase === "job_talk")));
  for (const student of table) if (roll(2)) await anyMove(student);
  for (const student of table) await act(table, student, { type: "ready" });
  for (let count = 0; count < moves; count++) await anyMove(table[roll(table.length)]);
}

/** One of the living offers an uneven split, and the rest back it. */
export async function agree(table, roll) {
  const { seats, pot, offers_made } = table[0].state.view;
  const [first, ...rest] = table.filter(({ state }) => seats[state.seat - 1].alive);
  const shares = seats.map(({ alive }) => (alive ? roll(Math.floor(pot / seats.length) + 1) : 0));
  shares[first.state.seat - 1] += pot - shares.reduce((sum, share) => sum + share);
  await act(table, first, { type: "move", move: `offer ${shares.join(" ")}` });
  for (const student of rest) await act(table, student, { type: "move", move: `back ${offers_made + 1}` });
}

/** Answers the open questions of one time, but no free text, and returns the answers as { question, value }. */
export async function answerAll(student, when, roll) {
  const given = [];
  for (const { id: question, form, kind, choices } of student.state.questions?.filter((each) => each.when === when) ??
    []) {
    if (kind === "text") continue;
    const value = kind === "scale" ? 1 + roll(5) : choices[roll(choices.length)].key;
    await student.must({ type: "answer", form, question, value });
    given.push({ question, value });
  }
  return given;
}

/** Starts all tables, and returns the students of each. */
export async function startRound(teacher, students) {
  await teacher.must({ type: "start" });
  const serialAt = (table) => overviewOf(teacher).tables[table - 1].serial;
  await Promise.all(
    students.map((student) =>
      student.until(({ room }) => room.serial === serialAt(room.table) && room.phase === "playing"),
    ),
  );
  return overviewOf(teacher).tables.map(({ table }) => students.filter(({ state }) => state.room.table === table));
}

export const overviewOf = (client) => client.messages.findLast(({ type }) => type === "class");

export async function fetched(client, message) {
  await client.must(message);
  return client.next(message.type);
}

/** An export, with an object for each row. */
export async function exported(teacher, what) {
  const { csv } = await fetched(teacher, { type: "export", what });
  const cellsOf = (line) =>
    [...`${line},`.matchAll(/"((?:[^"]|"")*)",|([^,]*),/g)].map(
      ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
    );
  const [columns, ...lines] = csv
    .replace(/^\uFEFF/, "")
    .trimEnd()
    .split("\n")
    .map(cellsOf);
  assert.equal(new Set(columns).size, columns.length);
  for (const line of lines) assert.equal(line.length, columns.length);
  return {
    csv,
    columns,
    rows: lines.map((line) => Object.fromEntries(line.map((cell, index) => [columns[index], cell]))),
  };
}
