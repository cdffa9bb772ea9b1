// A class's results on a projector of 1280 × 720, on the teacher's phone, and in the report.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { scratch } from "../support/divvy.js";
import { agree, answerAll, dice, fetched, startRound, talk } from "../support/lesson.js";
import { startServer } from "../support/server.js";
import { button, checkScreen, device, sees, television } from "./harness.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const TREATMENTS = [
  { name: "One gun", options: { knives: 0 } },
  { name: "Gun and knife", options: { talk: true } },
  { name: "Shares kept", options: { payout: "shares", talk: true } },
];

/** Two rounds at six tables. In the second, a bot plays at the last. */
async function playLesson(server) {
  const names = TREATMENTS.map(({ name }) => name);
  const plan = {
    treatments: TREATMENTS,
    rotate: true,
    questions: ["fear", "why_attack", { kind: "scale", text: "<b>Bold</b>?" }],
  };
  const lesson = await server.openClass([...names, ...names], plan);
  const { code, teacher } = lesson;
  const students = [];
  while (students.length < 24) students.push(await server.join(code, `Pupil ${students.length}`));
  for (const round of [1, 2]) {
    if (round === 2) await teacher.must({ type: "add_bot", table: 6, level: "easy" });
    const tables = await startRound(teacher, students);
    const play = async (table, index) => {
      const roll = dice(7919 * (6 * round + index));
      if (round === 2 && index === 5) return Promise.all(table.map((student) => student.must({ type: "ready" })));
      await talk(table, roll, 6);
      await agree(table, roll);
    };
    await Promise.all(tables.map(play));
    await teacher.ask({ type: "end" });
    await Promise.all(students.map((student) => student.until(({ view }) => view.over)));
    await Promise.all(students.map((student, index) => answerAll(student, "after", dice(104729 * (index + round)))));
  }
  return lesson;
}

/** Turns every page with a clicker, and returns the titles. */
async function pageThrough(projector) {
  const titles = [];
  const menu = projector.locator(".results select");
  for (const id of await menu.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
    await projector.waitForFunction((id) => document.querySelector(".results select").value === id, id);
    titles.push(await projector.locator(".results h2").innerText());
    const size = await projector.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [1280, 720], titles.at(-1));
    await projector.keyboard.press("PageDown");
  }
  return titles;
}

test("results fit a projector, keep the treatments hidden, tell what is left out, and make a report", async (t) => {
  const server = await startServer({ test: t });
  const { code, token, teacher } = await playLesson(server);
  const projector = await television(t, server, code, PROJECTOR);
  await projector.getByLabel("Results").check();
  await sees(projector, "1 game with a bot is left out.");
  await sees(projector, /^No difference is established/);
  assert.doesNotMatch(await projector.innerText("body"), /One gun|Shares/);

  await teacher.must({ type: "reveal", on: true });
  await sees(projector, "Shares kept");
  const { plots } = await fetched(teacher, { type: "plots" });
  const cells = plots[0].groups.filter(({ cells }) => cells.some(({ tables }) => tables)).flatMap(({ cells }) => cells);
  const shown = await projector
    .locator(".plot tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector(".plot-value").textContent,
        row.querySelectorAll(".plot-dot").length,
        row.querySelector(".plot-basis").textContent,
      ]),
    );
  assert.equal(shown.length, cells.length);
  for (const [index, { mean, dots, count, tables }] of cells.entries()) {
    const [value, dotCount, basis] = shown[index];
    assert.ok(
      mean === null ? value === "–" : Math.abs(value.replace("−", "-") - mean) <= 0.051,
      `${value} for ${mean}`,
    );
    assert.deepEqual([dotCount, basis.match(/\d+/g)?.map(Number) ?? [0, 0]], [dots.length, [count, tables]]);
  }
  await checkScreen(projector, "class-plot");
  await projector.getByLabel("Include games with bots").check();
  await sees(projector, /^Games with bots are included/);
  const titles = await pageThrough(projector);
  for (const title of [
    "Who struck first",
    "Lies, round by round",
    "How afraid were you of being put out?",
    "<b>Bold</b>?",
    "Every game (2/2)",
  ])
    assert.ok(titles.includes(title), title);
  // Clicks that come faster than frames turn a page each.
  await projector.evaluate(async () => {
    for (let click = 0; click < 3; click++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "PageUp" }));
      await Promise.resolve();
    }
  });
  assert.equal(await projector.locator(".results h2").innerText(), titles.at(-4));
  for (const locale of ["es-ES", "de-DE"]) {
    const translated = await television(t, server, code, { ...PROJECTOR, locale });
    await translated.getByRole("radio").nth(1).check();
    await translated.locator(".plot").waitFor();
    await checkScreen(translated, `class-plot-${locale}`);
    assert.ok((await pageThrough(translated)).length > 10, locale);
  }

  const phone = await device(t, `${server.url}/r/${code}#token=${token}`);
  await sees(phone, "Net by weapon drawn");
  await checkScreen(phone, "class-plot-phone");
  await button(phone, "Report and data").click();
  const saved = async (name) => (await Promise.all([phone.waitForEvent("download"), button(phone, name).click()]))[0];
  assert.match(await readFile(await (await saved("Events")).path(), "utf8"), /^table,round,.*,verb,/);
  const file = join(scratch(), "report.html");
  await (await saved("Report")).saveAs(file);
  assert.doesNotMatch(await readFile(file, "utf8"), new RegExp(`Pupil|Student|${code}|<script|<b>|href=|src=|url\\(`));
  const report = await device(t, pathToFileURL(file).href, PROJECTOR);
  await sees(report, "1 game with a bot is left out.");
  assert.equal(
    await report.locator(".plot").count(),
    plots.filter(({ groups }) => groups.some(({ cells }) => cells.some(({ tables }) => tables))).length,
  );
  assert.ok((await report.locator(".plot-mean").first().boundingBox()).height > 20);
});
