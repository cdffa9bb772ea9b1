// A class's figures, from the moves to the plots and the files. tests/unit/room/results_test.c has the odd cases.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { sql } from "../support/database.js";
import { ROOT, scratch } from "../support/divvy.js";
import { agree, answerAll, dice, exported, fetched, overviewOf, startRound, talk } from "../support/lesson.js";
import { estimate, PLOTTED, recount } from "../support/recount.js";
import { FOR_TESTS, startServer } from "../support/server.js";

const RELEASED =
  "table round preset outcome seconds players bots inequality seat pseudonym job weapon claims lies offers attacks eliminated share kept".split(
    " ",
  );
const OF_SEATS =
  "job weapon claims lies offers attacks eliminated share kept net job_lies weapon_lies announced bluffed threatened first_strikes struck struck_seeming_armed".split(
    " ",
  );
const TREATMENTS = [
  { name: "Richest", options: { talk: true, guns: 2 } },
  { name: "Everybody", options: { payout: "shares", stake: 40, bank: 7 } },
  { name: '=Peace, "ñ"', options: { preset: "peaceful", talk: true } },
];
const inSheet = (name) => name.replace(/^=/, "'=");

function assertClose(actual, expected, what) {
  const close =
    expected === null || actual === null
      ? actual === expected
      : Math.abs(actual - expected) <= 1e-4 * (1 + Math.abs(expected));
  assert.ok(close, `${what} is ${actual}, not ${expected}`);
}

/** Each result with what its record says. */
async function recounted(server, results) {
  const records = await Promise.all(results.map(({ game }) => server.get(`/api/games/${game}`)));
  return results.map(({ table, round, treatment, game, seconds }, index) => {
    const record = records[index].json;
    return { table, round, treatment, game, seconds, record, ended: index, ...recount(record) };
  });
}

function checkSeats(rows, game) {
  const own = rows.filter((row) => row.game === game.game);
  const { stakes, ...options } = game.record.options;
  assert.equal(own.length, game.seats.length);
  for (const [index, row] of own.entries()) {
    const expected = {
      ...Object.fromEntries(OF_SEATS.map((key) => [key, game.seats[index][key] ?? ""])),
      ...Object.fromEntries(
        Object.entries(options).map(([key, value]) => [key, typeof value === "boolean" ? +value : value]),
      ),
      seat: index + 1,
      stakes: stakes[index],
      pot: stakes.reduce((sum, stake) => sum + stake, options.bank),
      outcome: game.deal ? "deal" : "time",
      treatment: inSheet(game.treatment),
      stand_in: 0,
    };
    for (const [key, value] of Object.entries(expected))
      assert.equal(row[key], String(value), `${key} in ${game.game}`);
    assertClose(row.inequality ? +row.inequality : null, game.inequality, "inequality");
  }
}

function checkEvents(rows, seats, game) {
  const own = rows.filter((row) => row.game === game.game);
  assert.deepEqual(
    own.map(({ seat, verb, move, target, lie, hit }) => ({ seat, verb, move, target, lie, hit })),
    game.events,
  );
  for (const { seat, pseudonym } of own)
    assert.equal(pseudonym, seats.find((row) => row.game === game.game && row.seat === seat)?.pseudonym ?? "");
  return own;
}

/** `tables` has each table's games, and `valuesOf` what a game adds. */
function checkCell(cell, tables, valuesOf, { unit, question }, what) {
  const observed = tables
    .map((games) => ({ games, values: games.flatMap(valuesOf) }))
    .filter(({ values }) => values.length);
  const shown = observed.filter(({ values }) => !question || values.length >= 3);
  const expected = estimate(
    observed.map(({ values }) => values),
    unit,
  );
  const count = observed.flatMap(({ values }) => values).length;
  if (shown.length < observed.length) Object.assign(expected, { low: null, high: null }, count < 3 && { mean: null });
  for (const key of ["mean", "low", "high"]) assertClose(cell[key], expected[key], `${key} of ${what}`);
  const games = tables.flat().filter((game) => valuesOf(game).length).length;
  assert.deepEqual([cell.tables, cell.games, cell.count], [observed.length, games, count], what);
  assert.deepEqual(
    cell.dots.map(({ table }) => table),
    shown.map(({ games }) => games[0].table),
    what,
  );
  shown.forEach(({ values }, index) =>
    assertClose(cell.dots[index].value, estimate([values]).mean, `a dot of ${what}`),
  );
}

function checkPlots({ series, plots }, tablesOfTreatment, answered) {
  assert.deepEqual(
    plots.filter(({ question }) => !question).map(({ key }) => key),
    Object.keys(PLOTTED),
  );
  const apart = series.map(({ treatment }) => tablesOfTreatment(treatment.name));
  const together = [apart.flat().sort(([one], [other]) => one?.ended - other?.ended)];
  for (const plot of plots)
    for (const { key, cells, established } of plot.groups) {
      const valuesOf = (game) => (plot.question ? answered(game, plot.question, key) : PLOTTED[plot.key](game, key));
      const pooled = plot.question && apart.some((tables) => [1, 2].includes(tables.flat().flatMap(valuesOf).length));
      const expected = pooled ? together : apart;
      assert.deepEqual([plot.pooled, cells.length, established], [pooled, expected.length, []]);
      cells.forEach((cell, index) => checkCell(cell, expected[index], valuesOf, plot, `${plot.key}.${key}`));
    }
}

test("36 students play three treatments in three rounds, and every figure follows from the records", async (t) => {
  const server = await startServer({ test: t });
  const names = TREATMENTS.map(({ name }) => name);
  const questions = ["check_deal", "expect_attack", "fear", "why_attack"];
  const {
    code,
    token,
    teacher: first,
  } = await server.openClass([...names, ...names], {
    treatments: TREATMENTS,
    rotate: true,
    questions,
  });
  let teacher = first;
  await teacher.must({ type: "rehearse" });
  await teacher.next(({ results }) => results?.length === 6);
  const students = [];
  while (students.length < 36) students.push(await server.join(code, `Pupil ${students.length}`));
  await teacher.must({ type: "start" });
  await teacher.must({ type: "end" });

  const answers = [];
  for (let round = 1; round <= 3; round++) {
    const answer = (when) =>
      Promise.all(
        students.map(async (student, index) => {
          const given = await answerAll(student, when, dice(104729 * (40 * round + index) + when.length));
          answers.push(...given.map((each) => ({ ...each, round, name: `Pupil ${index}` })));
        }),
      );
    if (round > 1) await teacher.must({ type: "shuffle" });
    const tables = await startRound(teacher, students);
    await answer("before");
    await Promise.all(
      tables.map(async (table, index) => {
        const roll = dice(7919 * (6 * round + index));
        await talk(table, roll, 14);
        if (index !== round) await agree(table, roll);
      }),
    );
    await teacher.must({ type: "end" });
    await Promise.all(students.map((student) => student.until(({ view }) => view.over)));
    await answer("after");
  }

  await server.restart();
  teacher = await server.connect(code);
  await teacher.must({ type: "join", token });
  const { results, false_starts } = overviewOf(teacher);
  const games = await recounted(
    server,
    results.filter(({ round }) => round > 0),
  );
  assert.deepEqual([games.length, results.length, false_starts], [18, 24, 6]);

  const files = {};
  for (const what of ["seats", "events", "answers", "attendance"]) files[what] = await exported(teacher, what);
  const { seats, events } = files;
  assert.deepEqual(seats.columns.slice(0, RELEASED.length + 2), [...RELEASED, "stand_in", "pot"]);
  assert.equal(seats.rows.filter(({ rehearsal }) => rehearsal === "0").length, 108);
  const pseudonyms = new Map();
  for (const game of games) {
    checkSeats(seats.rows, game);
    const own = checkEvents(events.rows, seats.rows, game);
    const times = own.map(({ seconds }) => parseFloat(seconds));
    assert.ok(times.every((time, index) => time >= (times[index - 1] ?? 0)));
    assert.ok(Math.abs(times.at(-1) - own.find(({ verb }) => verb === "weapons").seconds - game.seconds) <= 0.51);
    for (const { seat, pseudonym } of seats.rows.filter((row) => row.game === game.game)) {
      const name = game.record.names[seat - 1];
      assert.equal(pseudonyms.get(name) ?? pseudonym, pseudonym);
      pseudonyms.set(name, pseudonym);
    }
  }
  assert.equal(new Set(pseudonyms.values()).size, 36);
  assert.deepEqual(
    files.answers.rows
      .map(({ pseudonym, round, question, answer }) => `${pseudonym} ${round} ${question} ${answer}`)
      .sort(),
    answers.map(({ name, round, question, value }) => `${pseudonyms.get(name)} ${round} ${question} ${value}`).sort(),
  );
  assert.doesNotMatch(seats.csv + events.csv + files.answers.csv, /Pupil/);

  const { rows: codebook } = await exported(teacher, "codebook");
  assert.deepEqual(
    codebook.map(({ file, column }) => `${file}.${column}`),
    Object.entries(files).flatMap(([file, { columns }]) => columns.map((column) => `${file}.${column}`)),
  );
  assert.deepEqual(
    codebook.filter(({ meaning }) => !meaning),
    [],
  );

  const plots = await fetched(teacher, { type: "plots" });
  assert.deepEqual(
    plots.series.map(({ treatment, tables }) => [treatment.name, tables]),
    names.map((name) => [name, 6]),
  );
  assert.deepEqual(
    plots.plots.filter(({ question }) => question).map(({ key }) => key),
    questions.filter((id) => answers.some(({ question }) => question === id)),
  );
  const answered = (game, { id, kind }, group) =>
    answers
      .filter(
        ({ question, round, name }) => question === id && round === game.round && game.record.names.includes(name),
      )
      .map(({ value }) => (kind === "scale" ? value : +(value === group)));
  checkPlots(plots, (name) => games.filter(({ treatment }) => treatment === name).map((game) => [game]), answered);
});

// Each release wrote its database, and beside it what it then showed and exported: a rehearsal, a false start, and
// two rounds at three tables, one of which has a bot.
for (const release of ["first", "second"]) {
  const fixture = (ending) => join(ROOT, `tests/fixtures/class-${release}-release.${ending}`);

  async function reopen(t, prepare) {
    const old = JSON.parse(readFileSync(fixture("json")));
    const data = scratch();
    copyFileSync(fixture("db"), join(data, "divvy.db"));
    prepare?.(data, old);
    const server = await startServer({ test: t, data, args: [...FOR_TESTS, "--limit", "class-seconds=1000000000"] });
    const teacher = await server.connect(old.code);
    await teacher.must({ type: "join", token: old.token });
    return { old, server, teacher };
  }

  test(`a class of the ${release} release keeps its results, and gains the new figures from its records`, async (t) => {
    const { old, server, teacher } = await reopen(t);
    const { results } = overviewOf(teacher);
    assert.equal(results.length, old.results.length);
    old.results.forEach((result, index) => assert.deepEqual({ ...results[index], ...result }, results[index]));

    const seats = await exported(teacher, "seats");
    assert.deepEqual(
      [RELEASED, ...seats.rows.map((row) => RELEASED.map((key) => row[key]))].map(String),
      old.csv.trimEnd().split("\n"),
    );
    assert.deepEqual(
      results.map(({ false_start }) => Boolean(false_start)),
      old.results.map(({ outcome }) => outcome === "stopped"),
    );
    const events = await exported(teacher, "events");
    const games = await recounted(
      server,
      results.filter(({ game, bots }) => game && !bots),
    );
    assert.equal(games.length, 4);
    for (const game of games) {
      checkSeats(seats.rows, game);
      assert.ok(checkEvents(events.rows, seats.rows, game).every(({ seconds }) => seconds === ""));
    }

    const plots = await fetched(teacher, { type: "plots" });
    assert.deepEqual(
      plots.series.map(({ tables, games, left_out }) => [tables, games, left_out]),
      [
        [1, 2, 0],
        [1, 2, 0],
        [0, 0, 2],
      ],
    );
    checkPlots(plots, (name) => [games.filter(({ treatment }) => treatment === name)]);
  });

  test(`a game of the ${release} release whose record has expired keeps its seats, and its events are said to be missing`, async (t) => {
    const { old, teacher } = await reopen(t, (data, { results }) =>
      sql(data, "DELETE FROM games WHERE id = ?", results.at(-1).game),
    );
    assert.equal((await exported(teacher, "seats")).rows.length, old.csv.trimEnd().split("\n").length - 1);
    assert.equal((await fetched(teacher, { type: "export", what: "events" })).left_out, 1);
    await fetched(teacher, { type: "plots", games: "with_bots" });
  });
}
