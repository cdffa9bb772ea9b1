// Three phones and a TV play both games while every tap meets a mishap. The seed fixes the mishaps and the choices;
// the deals are the server's own. `make rough` plays more tables.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { eventually, startServer } from "../support/server.js";
import { doubleTap } from "./fingers.js";
import { button, PHONE, sees, TV } from "./harness.js";
import { MISHAPS, Screen } from "./mishaps.js";
import { touchChoice } from "./moves.js";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const TABLES = Number(process.env.TABLES ?? 1);
const NAMES = ["Ann", "Bo", "Cy"];

/** Gives a function that picks one item of a list. */
function chooser(seed) {
  let draws = 0;
  return (items) => items[createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() % items.length];
}

class RoughTable {
  #mishapsLeft = [];
  /** What the phones meant to do, in order. */
  moves = [];
  lines = [];
  story = [];

  constructor(parts) {
    Object.assign(this, parts);
  }

  /** Every mishap comes once before any comes again. */
  #nextMishap() {
    if (this.#mishapsLeft.length === 0) this.#mishapsLeft = Object.keys(MISHAPS);
    const mishap = this.choose(this.#mishapsLeft);
    this.#mishapsLeft = this.#mishapsLeft.filter((other) => other !== mishap);
    return mishap;
  }

  /** The phone presses the button that `aim` gives. It has worked once a spectator's state passes `hasWorked`. */
  async press(phone, what, aim, hasWorked) {
    const mishap = this.#nextMishap();
    this.story.push(`${phone.name} ${mishap}: ${what}`);
    const done = () => this.witness.until(hasWorked);
    await MISHAPS[mishap](phone, () => aim(phone.page), done);
    const state = await done();
    await Promise.all(this.phones.map((other) => other.catchUp(state)));
    const tvMishap = this.choose(["reload", "reconnect", ...Array(8)]);
    if (tvMishap) this.story.push(`the TV: ${tvMishap}`);
    await this.tv[tvMishap]?.();
  }

  move(phone, move, aim, hasWorked) {
    this.moves.push(`${phone.heard.seat} ${move}`);
    return this.press(phone, move, aim, ({ view }) => hasWorked(view));
  }

  async chat(phone) {
    const text = `Line ${this.lines.length + 1}`;
    this.lines.push(text);
    const aim = async (page) => {
      await button(page, /^Chat/).tap();
      await page.getByRole("textbox", { name: "Say something" }).fill(text);
      return button(page, "Send");
    };
    await this.press(phone, text, aim, () => this.witness.messages.some((message) => message.text === text));
    await phone.page.keyboard.press("Escape");
  }
}

async function gather(table) {
  for (const phone of table.phones) {
    const aim = async (page) => {
      await page.getByLabel("Your name").fill(phone.name);
      return button(page, "Take a seat");
    };
    await table.press(phone, "joins", aim, ({ room }) => room.people.some(({ name }) => name === phone.name));
  }
  const aim = async (page) => {
    await doubleTap(button(page, "Add a bot"));
    return button(page, /^Easy/);
  };
  await table.press(table.host, "adds a bot", aim, ({ room }) => room.people.some(({ bot }) => bot));
  await table.chat(table.choose(table.phones));
}

function start(table) {
  const { round } = table.witness.state.room;
  return table.press(table.host, "starts", (page) => button(page, "Start the game"), ({ room }) => room.round > round);
}

async function playCards(table) {
  const botSeat = NAMES.length + 1;
  for (;;) {
    const state = await table.witness.until(({ view }) => view.over || !view.awaited.includes(botSeat));
    if (state.view.over) return;
    const seat = table.choose(state.view.awaited);
    const phone = table.phones[seat - 1];
    await phone.catchUp(state);
    const move = table.choose(phone.heard.view.legal);
    const aim = (page) => touchChoice(page, move);
    await table.move(phone, move, aim, (view) => view.decision > state.view.decision || !view.awaited.includes(seat));
  }
}

/** The host hurries on, and so gives the others no time to watch the ending. */
async function changeGame(table) {
  const { page } = table.host;
  await page.locator(".dock").waitFor({ state: "detached" });
  await button(page, "Skip").evaluateAll((buttons) => buttons[0]?.click());
  await doubleTap(button(page, "Change game"));
  await page.getByRole("radio", { name: "The Robbery" }).tap();
  await doubleTap(button(page, "Save"));
  const { room } = await table.witness.until(({ view }) => !view);

  await doubleTap(button(page, `Manage ${room.people.at(-1).name}`));
  await doubleTap(button(page, "Remove from the room"));
  if (room.people.at(-1).score) await doubleTap(button(page, "Remove from the room"));
  await table.witness.until(({ room }) => room.people.length === NAMES.length);
}

const inSheet = (opener, prepare) => async (page) => {
  await doubleTap(button(page, opener));
  return prepare(page.getByRole("dialog"));
};

async function negotiate(table) {
  const { phones, choose } = table;
  const liar = choose(phones);
  const claim = inSheet("Claim", (sheet) => button(sheet, "Success"));
  await table.move(liar, "claim success", claim, ({ seats }) => seats[liar.heard.seat - 1].claims.job);
  for (const phone of phones) {
    const isReady = ({ view, room }) => view.phase === "talks" || room.ready.includes(phone.heard.seat);
    await table.press(phone, "is ready", (page) => button(page, "I'm ready"), isReady);
  }
  await table.chat(choose(phones));

  const shooter = phones.find(({ heard }) => heard.view.weapon === "gun");
  const victim = choose(phones.filter((phone) => phone !== shooter));
  const other = phones.find((phone) => phone !== shooter && phone !== victim);
  const shoot = inSheet("Attack", async (sheet) => {
    await sheet.getByRole("radio", { name: victim.name }).tap();
    return button(sheet, `Yes, shoot ${victim.name}`);
  });
  await table.move(shooter, `shoot ${victim.heard.seat}`, shoot, ({ seats }) => !seats[victim.heard.seat - 1].alive);

  for (const [author, offers] of [
    [other, 1],
    [shooter, 2],
  ]) {
    const shares = phones.map((phone) => (phone === author ? 50 : phone === victim ? 0 : 25));
    const offer = inSheet("Make an offer", async (sheet) => {
      for (const phone of [shooter, other])
        await sheet.getByRole("textbox", { name: `${phone.name}'s share` }).fill(String(shares[phone.heard.seat - 1]));
      return button(sheet, "Offer this");
    });
    await table.move(author, `offer ${shares.join(" ")}`, offer, (view) => view.offers_made >= offers);
  }
  await table.move(other, "back 2", (page) => button(page, "Back it"), ({ over }) => over);
}

/** The game that has just ended holds each move that a phone meant, once. Returns its winners' names. */
async function checkRecord(table) {
  const { moves } = (await table.server.get(`/api/rooms/${table.code}/record`)).json;
  assert.deepEqual(
    moves.filter((move) => parseInt(move) <= NAMES.length),
    table.moves.splice(0),
  );
  const { view, room } = table.witness.state;
  return room.people.filter(({ seat }) => view.winners.includes(seat)).map(({ name }) => name);
}

async function checkAllSaw(screens, winners) {
  for (const screen of screens) {
    const told = await eventually(() => screen.results[0], `a result on ${screen.name}'s screen`);
    for (const name of winners.length > 0 ? winners : ["Nobody"]) assert.match(told, new RegExp(`${name}.* wins?`));
  }
}

async function playEvening(table) {
  const { phones, tv, witness } = table;
  const screens = [...phones, tv];
  await gather(table);
  await start(table);
  await playCards(table);
  const winners = await checkRecord(table);
  await changeGame(table);
  await checkAllSaw(screens, winners);

  await start(table);
  await negotiate(table);
  const [richest] = await checkRecord(table);
  for (const { page } of screens) await sees(page.locator(".verdict"), `${richest} wins!`);

  const { room } = witness.state;
  assert.equal(room.round, 2);
  assert.deepEqual(
    room.people.map(({ id, name, away }) => ({ ids: [id], name, away })),
    phones.map(({ identities, name }) => ({ ids: [...identities], name, away: undefined })),
  );
  const said = witness.messages.filter(({ type }) => type === "chat").map(({ text }) => text);
  assert.deepEqual(said, table.lines);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + TABLES; seed++)
  test(`a rough table loses no seat, does nothing twice, and ends on one result (SEED=${seed})`, async (t) => {
    const server = await startServer({ test: t });
    const code = await server.openRoom();
    const witness = await server.connect(code);
    await witness.must({ type: "watch" });
    const phones = await Promise.all(NAMES.map((name) => Screen.open(t, server, `r/${code}`, name, PHONE)));
    const tv = await Screen.open(t, server, `r/${code}/tv`, "the TV", TV);
    const table = new RoughTable({ server, code, witness, phones, host: phones[0], tv, choose: chooser(seed) });
    await playEvening(table).catch(async (error) => {
      t.diagnostic(table.story.join("\n"));
      for (const { page, name } of process.env.SHOTS ? [...phones, tv] : [])
        await page.screenshot({ path: `${process.env.SHOTS}/rough-${name}.png` });
      throw error;
    });
  });
