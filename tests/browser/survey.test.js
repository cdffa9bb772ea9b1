// A class's questions and announcements, on a student's phone and the teacher's screen.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support/server.js";
import { button, checkScreen, device, player, sees } from "./harness.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

test("a student is checked, told and asked, and keeps a half-typed answer whatever the class does", async (t) => {
  const server = await startServer({ test: t });
  const questions = ["check_payout", "fear", "comment"];
  const { code, token, teacher } = await server.openClass(["peaceful"], { questions, options: { guns: 3, slips: 3 } });
  const desk = await device(t, `${server.url}/r/${code}#token=${token}`, PROJECTOR);
  const ann = await player(t, server, code, "Ann");
  const others = [await server.join(code, "Bo"), await server.join(code, "Cy")];
  const card = ann.getByRole("region", { name: "Questions" });
  const choose = async (words) => {
    await card.getByLabel(words, { exact: true }).check();
    await button(card, "Send").click();
  };
  const draw = async () => {
    await teacher.must({ type: "start" });
    for (const other of others) await other.must({ type: "ready" });
    await button(ann, "I'm ready").click();
    await others[0].until(({ view }) => view.phase === "talks");
  };

  await sees(card, "who keeps their share?");
  await checkScreen(ann, "survey-check");
  await button(card, "Rules").click();
  await sees(ann.getByRole("dialog"), "You agree by backing an offer.");
  assert.doesNotMatch(await ann.getByRole("dialog").innerText(), /Three versions|designer/);
  await ann.keyboard.press("Escape");
  await choose("Everybody");
  await sees(card, /All the money goes back to where it came from/);
  await checkScreen(ann, "survey-correction");
  await button(card, "Got it").click();
  await sees(desk, "Check on the rules: 1 of 3 done, 0 without a mistake.");

  await button(desk, "Questions").click();
  await button(desk, /^Edit: How afraid/).click();
  await desk.getByLabel("What 5 means").fill("<b>Terrified</b>");
  await checkScreen(desk, "survey-edit");
  await button(desk, "Done").click();
  await checkScreen(desk, "survey-list");
  await button(desk, "Save").click();

  await draw();
  await teacher.must({ type: "settings", chat: false });
  await others[0].must({ type: "move", move: `shoot ${others[0].state.room.people.find(({ name }) => name === "Ann").seat}` });
  await sees(card, "5: <b>Terrified</b>");
  await button(desk, "Announce").click();
  await desk.getByRole("textbox").fill("Five minutes left.");
  await button(desk, "Send").click();
  const announcement = ann.getByRole("region", { name: "Announcement" });
  await sees(announcement, "Five minutes left.");
  await ann.reload();
  await sees(announcement, "Five minutes left.");
  await checkScreen(ann, "survey-out");
  await button(announcement, "Got it").click();
  await button(ann, /^Chat/).click();
  await sees(ann.getByRole("dialog"), "Announcement from the teacher");
  await checkScreen(ann, "survey-chat");
  await ann.keyboard.press("Escape");
  await choose("4");

  const comment = card.getByLabel("What mattered most");
  await comment.fill("=I was");
  await teacher.must({ type: "end" });
  await teacher.must({ type: "shuffle" });
  await draw();
  await ann.reload();
  await sees(card, "After round 1");
  assert.equal(await announcement.count(), 0);
  await checkScreen(ann, "survey-typing");
  await comment.press("End");
  await comment.pressSequentially(" shot");
  await button(card, "Send").click();
  await card.waitFor({ state: "detached" });
  await teacher.must({ type: "export", what: "answers", text: true });
  const { csv } = await teacher.next("export");
  assert.match(csv, /^1,1,peaceful,.*,after,q1,scale,4,/m);
  assert.match(csv, /^1,1,peaceful,.*,after,comment,text,'=I was shot,/m);

  await button(desk, "Rules").click();
  await sees(desk, "Three versions");
  const projected = await desk.getByRole("link", { name: "Project the rules" }).getAttribute("href");
  await desk.goto(new URL(projected, desk.url()).href);
  await sees(desk, "There are no turns.");
  assert.doesNotMatch(await desk.innerText("main"), /version|variant|peaceful|knife|keeps|threat/i);
  assert.ok(await desk.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await checkScreen(desk, "survey-briefing");

  await teacher.must({ type: "end" });
  await button(card, "Skip").click();
  await comment.fill("never sent");
  const kept = () => ann.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  assert.match(await kept(), /never sent/);
  teacher.send({ type: "delete" });
  await sees(ann, "This class was deleted");
  assert.doesNotMatch(await kept(), /never sent|Terrified/);
});
