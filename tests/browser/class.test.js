// One lesson, from the teacher's first page to deleting the class.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, sees, television } from "./harness.js";

const NAMES =
  "Ada Ben Chen Dara Eli Fatima Gus Hana Ivo Jun Kofi Lena Mateo Nia Omar Pia Quinn Rosa Sven Tariq Uma Vik Wen Xia Yara Zed";

async function openClass(t, server, tables) {
  const teacher = await device(t, `${server.url}/teach`, DESKTOP);
  await teacher.getByLabel("Tables", { exact: true }).selectOption(String(tables));
  await button(teacher, "Open the class").click();
  await sees(teacher, "0 students");
  return { teacher, code: teacher.url().split("/").pop() };
}

const tableOn = (page, number) => page.getByRole("region", { name: `Table ${number}`, exact: true });

/** The first seat offers `shares`, having told one lie, and the rest back it. */
async function settle(students, shares) {
  const [first, ...rest] = students;
  await Promise.all(students.map((student) => student.must({ type: "ready" })));
  await first.until(({ view }) => view.phase === "talks");
  await first.must({ type: "move", move: `claim ${first.state.view.job === "success" ? "failure" : "success"}` });
  await first.must({ type: "move", move: `offer ${shares.join(" ")}` });
  for (const student of rest) await student.must({ type: "move", move: "back 1" });
}

test("a class joins from one address, plays, is compared, exported and deleted", async (t) => {
  const server = await startServer({ test: t, args: ["--bot-delay", "0"] });
  const { teacher, code } = await openClass(t, server, 6);
  const projector = await television(t, server, code);
  const students = [];
  for (const name of [...NAMES.split(" "), "=1+1", ..."123456789"].map((name) => name.replace(/^\d/, "Student $&")))
    students.push(await server.join(code, name));

  const shy = await device(t, `${server.url}/r/${code}`);
  await sees(shy, /Content note/);
  await checkScreen(shy, "class-join");
  await shy.getByLabel("Wording without violence").check();
  await sees(shy, /water pistols and pies/);
  await shy.getByLabel("Your name").fill("Shy");
  await button(shy, "Just watch").click();
  await sees(shy, "Waiting for the teacher to start.");
  await sees(projector, "37 students");
  await checkScreen(shy, "class-student");
  await checkScreen(projector, "class-projector");
  await checkScreen(teacher, "class-teacher");

  await button(teacher, "Start all").click();
  await sees(shy, "You are watching.");
  await button(teacher, "Pause all").click();
  await sees(tableOn(projector, 6), "The game is paused.");
  await button(teacher, "Resume all").click();
  await Promise.all(
    students.map((student) => student.until(({ view, room }) => view && room.round === 1 && !room.paused)),
  );
  await sees(tableOn(teacher, 6), "Talking about the job");
  assert.ok(students.every(({ state }) => state.view.players === 6));
  assert.doesNotMatch(await projector.innerText("body"), /success|failure|gun|knife/i);
  assert.equal(await projector.locator("main button").count(), 0);

  const at = (table) => students.filter(({ state }) => state.room.table === table);
  await settle(at(1), [25, 25, 25, 25, 25, 25]);
  await settle(at(2), [150, 0, 0, 0, 0, 0]);
  await settle(at(4), [50, 40, 30, 10, 10, 10]);
  await sees(tableOn(projector, 2), "Reached a deal");
  await button(teacher, "End all").click();
  await button(teacher.getByRole("dialog"), "End all").click();
  const cells = async (name) => (await projector.getByRole("row", { name }).getByRole("cell").allInnerTexts()).slice(1);
  await projector.getByRole("row", { name: /^Table 6/ }).waitFor();
  assert.deepEqual(await cells(/^Table 1/), ["0", "1", "0.00", "25 · 25 · 25 · 25 · 25 · 25"]);
  assert.deepEqual(await cells(/^Table 2/), ["0", "1", "0.83", "150 · 0 · 0 · 0 · 0 · 0"]);
  assert.deepEqual(await cells(/^Stakes/), ["0", "0.5", "0.83", "Mean of 2 games"]);
  await checkScreen(projector, "class-results");
  await projector.getByLabel("Discussion").click();
  await checkScreen(projector, "class-questions");

  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Export CSV").click()]);
  const csv = await readFile(await download.path(), "utf8");
  assert.equal(csv.trim().split("\n").length, 1 + 36);
  assert.doesNotMatch(csv, /Fatima|=1\+1/);

  await button(teacher, "Delete the class").click();
  await button(teacher, "Delete for good").click();
  await Promise.all([teacher, projector, shy].map((page) => sees(page, "This class was deleted")));
});

test("the teacher's link runs the class from a phone: a rehearsal, the plan, a move and the chat", async (t) => {
  const server = await startServer({ test: t });
  const { teacher: desk, code } = await openClass(t, server, 2);
  await button(desk, "Teacher's link").click();
  const teacher = await device(t, await desk.getByLabel("Link", { exact: true }).inputValue());

  await button(teacher, "Rehearse with bots").click();
  for (const name of [/^Table 1 5 bots/, /^Table 2 5 bots/]) await teacher.getByRole("row", { name }).waitFor();
  await sees(teacher, /say nothing about how people behave/);
  await checkScreen(teacher, "class-rehearsal-phone");

  await button(teacher, "Tables and versions").click();
  await teacher.getByRole("dialog").getByLabel("Table 2").selectOption("Standard");
  await button(teacher, "Save").click();
  const student = await joinAs(await device(t, `${server.url}/r/${code}`), "Ann");
  await teacher.getByLabel("Tables", { exact: true }).click();
  await button(teacher, "Manage Ann").click();
  await button(teacher, "Table 2").click();
  await sees(student, /^Standard: A gun and a knife/);

  await button(teacher, "Chat and settings").click();
  await teacher.getByLabel("Wording without violence").click();
  await sees(student, /^Standard: A water pistol and a pie/);
  await button(student, "Chat").click();
  await teacher.getByLabel("Chat", { exact: true }).click();
  await student.getByLabel("Say something").waitFor({ state: "detached" });
});
