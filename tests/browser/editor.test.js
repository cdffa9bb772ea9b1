import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../support/divvy.js";
import { pdfInfo, pdfText } from "../support/pdf.js";
import { startServer } from "../support/server.js";
import { button, checkScreen, DESKTOP, device, joinAs, PHONE, sees } from "./harness.js";

const server = await startServer();
after(() => server.stop());

const SIX_CARDS = ["1\tŁódź\t2", "2\t<b>Al</b>\t3", "3\tCat\t4", "4\tHat\t5", "5\tEgg\t6", "6\tCrown\thighest"].join("\r\n");

async function editor(t, options = DESKTOP) {
  const page = await device(t, `${server.url}/editor`, options);
  await sees(page, /^20 (cards|Karten|cartas)/);
  return page;
}

const field = (page, name, card) => page.getByLabel(`${name}, card ${card}`, { exact: true });
const row = (page, card) => page.getByRole("listitem").nth(card - 1);
const hasFocus = (page, label) => page.waitForFunction((label) => document.activeElement.ariaLabel === label, label);

async function pasteDeck(page, cells, count = 6) {
  await button(page, "Paste cells").click();
  await page.getByRole("dialog").getByRole("textbox").fill(cells);
  await button(page, "Replace the deck").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await sees(page, new RegExp(`^${count} cards, ready to play`));
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

test("a rule shows what it names as it is typed, an error stands at its card, and the draft survives a reload", async (t) => {
  const page = await editor(t);
  await field(page, "Rule", 2).fill("primes above 10");
  await sees(row(page, 2), "Knocks out: 11 13 17 19");
  await field(page, "Rule", 3).fill("prims");
  await field(page, "Number", 5).fill("4");
  await sees(row(page, 3), /Error: .*primes/);
  await sees(row(page, 5), /Warning: .*repeated/);
  assert.ok(await button(page, "Download the PDF").isDisabled());
  await field(page, "Rule", 2).focus();
  await checkScreen(page, "editor-desktop");

  await page.reload();
  await button(page, "Go to the first error").click();
  await hasFocus(page, "Rule, card 3");
  assert.equal(await field(page, "Rule", 3).inputValue(), "prims");
});

test("a deck is typed by keyboard, and a removed card comes back", async (t) => {
  const page = await editor(t, PHONE);
  await button(page, "New deck").click();
  await field(page, "Rule", 1).fill("even");
  await page.keyboard.press("Enter");
  await hasFocus(page, "Rule, card 2");
  await button(page, "Add a card").click();
  await hasFocus(page, "Name, card 7");
  await sees(page, /^7 cards, ready to play/);

  await button(page, "Remove card 7").click();
  await button(page, "Remove card 1").click();
  await sees(page, /add 1 more/);
  await button(page, "Undo").click();
  await sees(row(page, 1), "Knocks out: 2 4 6");
  await button(page, "Use this deck").click();
  assert.ok((await button(page, "Play with this deck").boundingBox()).y < PHONE.viewport.height);
  await checkScreen(page, "editor-phone");
});

test("an upload opens as a deck, and a file that is no deck leaves that alone", async (t) => {
  const page = await editor(t);
  const upload = (buffer) => page.locator("[type=file]").setInputFiles({ name: "deck", mimeType: "text/csv", buffer });
  await upload(readFileSync(join(ROOT, "decks/starter.csv")));
  await sees(page, "20 cards read.");
  await upload(Buffer.from("%PDF-1.5"));
  await sees(page.getByRole("alert"), /is a PDF/);
  await upload(Buffer.alloc(3 << 20));
  await sees(page, /larger than 2 MiB/);
  assert.equal(await field(page, "Name", 1).inputValue(), "Loose Change");

  await upload(Buffer.from("My deck\nrule;number\nodd;1\n5-Mar;2\n"));
  await sees(row(page, 2), /Error.*date/);
});

test("what an upload left out or cut short is shown, and blocks play until it is mended", async (t) => {
  const page = await editor(t);
  const sheet = "number,name,rule\n# to be tested\n1,A,2\n2,B,3\n3,C,4, 5 and 6\n4,D,5\n5,E,6\n6,F,1\n";
  await page.locator("[type=file]").setInputFiles({ name: "Heist.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) });
  await sees(page.getByRole("alert"), /row 2.*to be tested.*left out/);
  await page.reload();
  await sees(row(page, 3), /Error \(row 5, column D\).*more cells/);
  await sees(page, /^6 cards, 1 error/);
  assert.ok(await button(page, "Play with this deck").isDisabled());
  await field(page, "Rule", 3).fill("4, 5 and 6");
  await sees(page, /^6 cards, ready to play/);
  assert.equal(await row(page, 3).getByText("Error").count(), 0);

  await pasteDeck(page, SIX_CARDS.replaceAll("\t", ",").replace("Cat,4", "Cuff Links,4, 5 and 6 can't win"));
  await sees(row(page, 3), "Knocks out: 4 5 6");
});

test("edits are undone one by one, decks are kept apart across tabs, and a room's set-up offers them", async (t) => {
  const page = await editor(t);
  const rules = () => Promise.all([1, 2].map((card) => field(page, "Rule", card).inputValue()));
  await button(page, "New deck").click();
  await page.getByLabel("Deck name").fill("Heist");
  await field(page, "Rule", 1).fill("even");
  await field(page, "Rule", 2).fill("odd");
  await page.keyboard.press("Control+z");
  await sees(row(page, 2), /names nothing/);
  assert.deepEqual(await rules(), ["even", ""]);
  await button(page, "Redo").click();
  await sees(row(page, 2), "Knocks out: 1 3 5");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, "New deck").click();
  await field(other, "Rule", 1).fill("prims");
  await page.getByRole("option", { name: "My deck" }).waitFor({ state: "attached" });
  await field(page, "Name", 1).fill("Tiara");
  await page.reload();
  assert.deepEqual(await rules(), ["even", "odd"]);

  const code = await server.openRoom({ game: "cant-win" });
  await page.goto(`${server.url}/r/${code}`);
  await joinAs(page, "Ann");
  await button(page, "Game and options").click();
  await page.getByLabel("Deck", { exact: true }).selectOption({ label: "My deck" });
  await button(page, "Save").click();
  await sees(page, /That deck has errors/);
  await page.getByLabel("Deck", { exact: true }).selectOption({ label: "Heist" });
  await button(page, "Save").press("Enter");
  await sees(page, "With this room's own deck.");
  assert.equal((await server.join(code, "Bo")).state.room.most, 3);
});

test("figures follow the typing, and the tuner's changes are taken or left one by one", async (t) => {
  const page = await editor(t, PHONE);
  await pasteDeck(page, [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `${number}: nothing`).join("\n"), 8);
  await sees(row(page, 1), /^Wins 0\.\d% of random games/);
  await page.context().setOffline(true);
  await field(page, "Rule", 8).fill("7");
  await sees(page, /can't be reached/);
  assert.equal(await page.getByText(/\d%/).count(), 0, "figures of the deck as it was");
  await page.context().setOffline(false);
  await sees(page, /nobody wins: \d/);

  await button(page, /^Pin card 1,/).click();
  await button(page, "More of card 2").click();
  await field(page, "Words on the card", 2).fill("Harmless");
  await page.route("**/balance", (route) => route.continue({ postData: { ...route.request().postDataJSON(), games: 300 } }));
  await button(page, "Balance this deck").click();
  await sees(page, /changes? to take or leave/);
  await checkScreen(page, "editor-balance");
  const offered = await page.getByRole("list", { name: "Changes" }).getByRole("listitem").allInnerTexts();
  const [left, ...taken] = offered.map((line) => /^(\d) ?: (.*)/.exec(line).slice(1));
  assert.notEqual(left[0], "1", "the pinned card");
  await page.getByRole("dialog").getByRole("switch").first().uncheck();
  await button(page, /^Take \d/).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await field(page, "Rule", left[0]).inputValue(), "nothing");
  for (const [card, rule] of taken) assert.equal(await field(page, "Rule", card).inputValue(), rule);
});

test("several cells pasted into a field are offered as cards", async (t) => {
  const page = await editor(t, PHONE);
  await field(page, "Name", 1).evaluate((input, cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", cells);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, "21\tMoon\todd\n22\tSun\teven\n");
  await page.getByRole("dialog").waitFor();
  await checkScreen(page, "editor-paste");
  await button(page, "Add to the deck").click();
  await sees(page, /^22 cards/);
});

test("a pasted deck gives its CSV, its PDF, its report and a room", async (t) => {
  const page = await editor(t);
  await pasteDeck(page, SIX_CARDS);
  assert.match(readFileSync(await downloaded(page, "Download the CSV"), "utf8"), /1,Łódź,/);

  await page.getByText("PDF options").click();
  await page.getByLabel("Letter").check();
  const pdf = await downloaded(page, "Download the PDF");
  assert.match(pdfText(pdf, 1), /2 <b>Al<\/b> 3 can't win/);
  assert.equal(Math.round(pdfInfo(pdf).size[0]), 216);

  const [report] = await Promise.all([page.context().waitForEvent("page"), button(page, "Show its report").click()]);
  await sees(report, "<b>Al</b>");

  await button(page, "Play with this deck").click();
  await joinAs(page, "Ann");
  const guest = await server.join(page.url().split("/").at(-1), "Bo");
  assert.deepEqual([guest.state.room.own_deck, guest.state.room.most], [true, 3]);
});

test("a report that is refused says why in words", async (t) => {
  const page = await editor(t);
  await sees(page, "ready to play");
  await page.locator('[name="json"]').evaluate((field) => field.form.addEventListener("submit", () => (field.value = "{")));
  const [report] = await Promise.all([page.context().waitForEvent("page"), button(page, "Show its report").click()]);
  await sees(report, /^That did not work: not valid JSON/);
});

test("typing while the server is away is kept, and is checked when it is back", async (t) => {
  const page = await editor(t);
  await page.context().setOffline(true);
  await field(page, "Rule", 1).fill("19-20");
  await sees(page, /can't be reached/);
  await page.context().setOffline(false);
  await sees(row(page, 1), /^Knocks out: 19 20$/);
});

test("in German an error is told in German, before the server's detail", async (t) => {
  const page = await editor(t, { ...PHONE, locale: "de-DE" });
  await page.getByLabel("Regel, Karte 1", { exact: true }).fill("gerade");
  await sees(page, /Fehler: Die Regel ist unverständlich.*"gerade"/);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width);
});
