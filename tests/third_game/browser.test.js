// A game that the client has never heard of gets every page from its own folder and one line in the list.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { button, checkScreen, DESKTOP, device, joinAs, PHONE, sees, television } from "../browser/harness.js";
import { goTo } from "../browser/tables.js";
import { DIVVY } from "../support/divvy.js";
import { startServer } from "../support/server.js";

const server = await startServer({ program: join(dirname(DIVVY), "tests/third_game/divvy") });
after(() => server.stop());

test("a third game is set up, played and stepped through in a browser, while a TV watches", async (t) => {
  const page = await device(t, server.url);
  await button(page.getByRole("region", { name: "Higher" }), "Play with friends").click();
  await page.locator("summary").click();
  await page.getByLabel("Sides").fill("21");
  await button(page, "Open the room").click();
  await sees(page, "Type a whole number from 2 to 20.");
  await page.getByLabel("Sides").fill("20");
  await button(page, "Open the room").click();
  await joinAs(page, "Ann");

  const code = page.url().split("/").pop();
  const [tv, bo] = [await television(t, server, code, DESKTOP), await server.join(code, "Bo")];
  await sees(tv, "Sides: 20");
  await button(page, "Start the game").click();
  await sees(page, /Your die shows \d/);
  await checkScreen(page, "third-game");
  await button(page, "Stay").click();
  await bo.must({ type: "move", move: "fold" });
  await Promise.all([page, tv].map((screen) => sees(screen, "Ann wins!")));

  await page.goto(await page.getByRole("link", { name: "Step through it" }).getAttribute("href"));
  await goTo(page, 3);
  await sees(page, "Ann wins!");
});

test("a third game has its rules page in each language", async (t) => {
  const page = await device(t, `${server.url}/rules/higher`, { ...PHONE, locale: "de" });
  await sees(page, "Gleiche Würfel teilen den Sieg.");
});

test("a class of a third game is not shown as another game's", async (t) => {
  const { json } = await server.post("/api/rooms", { game: "higher", tables: ["cube", "coin"] });
  const teacher = await device(t, `${server.url}/r/${json.code}#token=${json.token}`, DESKTOP);
  await button(teacher, "Rehearse with bots").click();
  await teacher.getByLabel("Results").check();
  await teacher.getByRole("row", { name: /^Rehearsal, Table 2 .*Coin/ }).waitFor();
  assert.doesNotMatch(await teacher.innerText("main"), /Attacks|Lies|Shares/);
});
