// One lesson, from the teacher's first page to deleting the class.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, sees, television } from "./harness.js";

const NAMES =
  "Ada Ben Chen Dara Eli Fatima Gus Hana Ivo Jun Kofi Lena Mateo Nia Omar Pia Quinn Rosa Sven Tariq Uma Vik Wen Xia Yara Zed";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

async function openClass(t, server, tables) {
  const teacher = await device(t, `${server.url}/teach`, DESKTOP);
  await teacher.getByLabel("Tables", { exact: true }).selectOption(String(tables));
  await teacher.getByLabel("Rotate the treatments").check();
  await button(teacher, "Open the class").click();
  await sees(teacher, "0 students");
  return { teacher, code: teacher.url().split("/").pop() };
}

const tableOn = (page, number) => page.getByRole("region", { name: `Table ${number}`, exact: true });

/** The first seat offers `shares`, having told one lie, and the rest back it. */
async function settle(students, shares) {
  const [first, ...rest] = [...students].sort((one, other) => one.state.seat - other.state.seat);
  await Promise.all(students.map((student) => student.must({ type: "ready" })));
  await first.until(({ view }) => view.phase === "talks");
  await first.must({ type: "move", move: `claim ${first.state.view.job === "success" ? "failure" : "success"}` });
  await first.must({ type: "move", move: `offer ${shares.join(" ")}` });
  for (const student of rest) await student.must({ type: "move", move: "back 1" });
}

test("a class joins from one address, plays, is compared, exported and deleted", async (t) => {
  const server = await startServer({ test: t, args: ["--bot-delay", "0"] });
  const { teacher, code } = await openClass(t, server, 6);
  const projector = await television(t, server, code, PROJECTOR);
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
  await checkScreen(teacher, "class-teacher-playing");
  await checkScreen(projector, "class-projector-playing");
  await button(teacher, "End all").click();
  await button(teacher.getByRole("dialog"), "End all").click();
  await sees(tableOn(teacher, 1), "Next: Stakes");
  await sees(tableOn(teacher, 1), "Peaceful");
  assert.doesNotMatch(await projector.innerText("body"), /Peaceful|Stakes|Standard/);
  await checkScreen(teacher, "class-teacher-between");

  await button(teacher, "Start all").click();
  await sees(teacher, /^This closes the debrief at tables 1, 2 and 4,/);
  await button(teacher, "Cancel").click();
  assert.ok(at(1).every(({ state }) => state.view.over));
  await button(teacher, "Shuffle").click();
  await button(teacher.getByRole("dialog"), "Shuffle").click();
  await sees(teacher, "Start round 2 once everybody has found their table.");
  await sees(projector, "Next: Round 2");
  await projector.getByLabel("Discussion").click();
  await sees(projector, "The questions appear here when the discussion begins.");
  assert.equal(await projector.locator(".class-questions").count(), 0);
  await button(teacher, "Reveal the treatments").click();
  await button(teacher.getByRole("dialog"), "Reveal the treatments").click();
  await sees(projector, "Peaceful");
  await checkScreen(projector, "class-results");
  await projector.getByLabel("Discussion").click();
  await projector.locator(".class-questions").waitFor();
  await checkScreen(projector, "class-questions");

  await button(teacher, "Report and data").click();
  const [download] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Seats").click()]);
  await teacher.keyboard.press("Escape");
  const csv = await readFile(await download.path(), "utf8");
  assert.equal(csv.trim().split("\n").length, 1 + 18, "three tables made false starts");
  assert.doesNotMatch(csv, /Fatima|=1\+1/);

  await button(teacher, "Delete the class").click();
  await button(teacher, "Delete for good").click();
  await Promise.all([teacher, projector, shy].map((page) => sees(page, "This class was deleted")));
});

test("the teacher's link runs the class from a phone: a rehearsal, the plan, a move and the chat", async (t) => {
  const server = await startServer({ test: t });
  const { teacher: desk, code } = await openClass(t, server, 3);
  await button(desk, "Teacher's link").click();
  const teacher = await device(t, await desk.getByLabel("Link", { exact: true }).inputValue());

  await button(teacher, "Rehearse with bots").click();
  for (const number of [1, 2, 3]) await sees(tableOn(teacher, number), "Rehearsal: Reached a deal");
  await checkScreen(teacher, "class-rehearsal-phone");

  const student = await joinAs(await device(t, `${server.url}/r/${code}`), "Ann");
  for (const name of ["Bo", "Cy"]) await server.join(code, name);
  await button(teacher, "Change the plan").click();
  const plan = teacher.getByRole("dialog", { name: "The plan" });
  await plan.getByLabel("Tables", { exact: true }).selectOption("2");
  await plan.getByLabel("Table 1").selectOption("Standard");
  await plan.getByLabel("Table 2").selectOption("Standard");
  await checkScreen(teacher, "class-plan-phone");
  await button(plan, "Save").click();
  await sees(teacher, /^1 student loses their table/);
  await button(teacher.getByRole("dialog", { name: "Change the plan" }), "Change the plan").click();
  await tableOn(teacher, 3).waitFor({ state: "detached" });
  await button(teacher, "Manage Ann").click();
  await button(teacher.getByRole("dialog"), /^Table \d$/).click();
  await sees(student, /^You are now at table \d/);
  await sees(student, /Guns: 1 · Knives: 1 · The money: The richest keeps their share/);
  assert.doesNotMatch(await student.innerText("body"), /Standard|House rules/);

  await button(teacher, "Start all").click();
  await button(teacher, "End all").click();
  await button(teacher.getByRole("dialog"), "End all").click();
  await button(teacher, "Change the plan").click();
  await button(plan, /^With threats and without/).click();
  for (const table of ["Table 1", "Table 2"]) await plan.getByLabel(table).selectOption("Without threats");
  await button(plan, "Save").click();
  await sees(student, /^Your rules have changed. Threats, promises and accusations are moves: No$/);
  await checkScreen(student, "class-new-rules");

  await button(teacher, "Chat and settings").click();
  await teacher.getByLabel("Wording without violence").click();
  await sees(student, /Water pistols: 1 · Pies: 1/);
  await button(student, "Chat").click();
  await teacher.getByLabel("Chat", { exact: true }).click();
  await student.getByLabel("Say something").waitFor({ state: "detached" });
});

test("a plan is mended where it is wrong, kept in the browser and as a file, and opens the next class", async (t) => {
  const server = await startServer({ test: t });
  const page = await device(t, `${server.url}/teach`, DESKTOP);
  await button(page, /^With threats and without/).click();
  await button(page, "Add a treatment").click();
  const differences = page.getByRole("group", { name: "Treatment 2" }).locator("b");
  assert.deepEqual(await differences.allInnerTexts(), ["Threats, promises and accusations are moves: No"]);
  const third = page.getByRole("group", { name: "Treatment 3" });
  await third.getByLabel("Treatment 3", { exact: true }).fill("<i>Arsenal</i>");
  await third.getByText("Change its rules").click();
  await third.getByLabel("Guns").fill("20");
  await third.getByLabel("The money").selectOption("shares");
  await page.getByLabel("Rotate the treatments").check();
  await button(page, "Open the class").click();
  await sees(third, /^That takes more slips/);
  await third.getByLabel("Guns").fill("0");
  await page.getByText(/^Questions for the students/).click();
  await button(page, /^Remove: How afraid/).click();
  await page.reload();
  await page.getByText("Keep this plan for another class").click();
  await page.getByLabel("The plan's name").fill("Tuesday");
  await checkScreen(page, "class-plan");
  await button(page, "Keep in this browser").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as a file").click()]);
  const file = await readFile(await download.path(), "utf8");
  const { format, name, game, tables, ...planned } = JSON.parse(file);
  assert.deepEqual([format, name, game, tables.length, planned.rotate], [1, "Tuesday", "robbery", 6, true]);
  assert.deepEqual(planned.treatments, [
    { name: "With threats", options: { talk: true } },
    { name: "Without threats", options: { talk: false } },
    { name: "<i>Arsenal</i>", options: { guns: 0, payout: "shares" } },
  ]);
  assert.deepEqual([planned.questions.includes("fear"), planned.questions.includes("fairness")], [false, true]);

  const upload = (text) =>
    page.locator("[type=file]").setInputFiles({ name: "plan.json", mimeType: "application/json", buffer: Buffer.from(text) });
  // Read on its way, since Chromium may drop an answer's body as soon as the page has it.
  const opened = [];
  await page.route("**/api/rooms", async (route) => {
    const response = await route.fetch();
    opened.push(await response.json());
    await route.fulfill({ response });
  });
  const opens = async () => {
    await sees(page.getByRole("group", { name: "Treatment 3" }), /Guns: 0/);
    await button(page, "Open the class").click();
    await sees(tableOn(page, 3), "<i>Arsenal</i>");
    const { code, token } = opened.pop();
    const teacher = await server.connect(code);
    await teacher.must({ type: "join", token });
    const { treatments, rotate, options, questions } = await teacher.next("class");
    assert.deepEqual({ treatments, rotate, options, questions }, planned);
    await page.goto(`${server.url}/teach`);
  };
  await button(page, /^Who keeps the money/).click();
  await page.reload();
  await button(page, /^Tuesday/).click();
  await opens();
  await button(page, /^The designer's three versions/).and(page.locator("[aria-pressed=true]")).waitFor();
  await upload(file.replace('"rotate"', '"rotation"'));
  await sees(page, /^plan.json was not opened. "rotation" is unknown/);
  await upload(file);
  await opens();
});

test("from 6 to 20 tables fit a projector of 1280 by 720, with every name", async (t) => {
  const server = await startServer({ test: t });
  const treatments = [{ name: "Everybody keeps their own share" }];
  const { code, teacher } = await server.openClass(Array(20).fill(treatments[0].name), { treatments });
  const projector = await television(t, server, code, PROJECTOR);
  const fits = async (name) => {
    const { spilling, size } = await projector.evaluate(() => ({
      spilling: [document.documentElement, ...document.querySelectorAll(".class-table")].filter(
        (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth,
      ).length,
      size: parseFloat(getComputedStyle(document.querySelector(".class-names li")).fontSize),
    }));
    assert.deepEqual([spilling, size >= 12], [0, true], `${name}, in ${size} px`);
    if (process.env.SHOTS) await checkScreen(projector, name);
  };
  await Promise.all(Array.from({ length: 120 }, (_, n) => server.join(code, `Ann ${100 + n}`)));
  await sees(projector, "120 students");
  await fits("class-20-joining");
  await teacher.must({ type: "start" });
  await teacher.must({ type: "reveal", on: true });
  await sees(tableOn(projector, 20), treatments[0].name);
  await fits("class-20-playing");
  await teacher.must({ type: "end" });
  await teacher.must({ type: "tables", tables: Array(10).fill(treatments[0].name) });
  await projector.getByLabel("Tables", { exact: true }).check();
  await tableOn(projector, 11).waitFor({ state: "detached" });
  await fits("class-10-full");
});
