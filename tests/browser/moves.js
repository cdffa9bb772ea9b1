// Playing You Can't Win through the page, for tests that are about the room around it.
import { button, player, sees } from "./harness.js";

export const handOf = (page) => page.getByRole("radiogroup", { name: "Your hand" }).getByRole("radio");

export const cardsOf = async (page) => {
  await handOf(page).first().waitFor();
  return handOf(page).evaluateAll((cards) => cards.map((card) => card.value));
};

/** Touches a loot card, and returns the button that plays it. */
export async function touchCard(page) {
  await handOf(page).and(page.locator(":not([value$=gun])")).first().check();
  return page.locator(".hand-form").getByRole("button", { name: /^(Play|Discard) / });
}

/** Plays or discards a loot card, and waits until it has left the hand. */
export async function pick(page, press = (play) => play.click()) {
  const play = await touchCard(page);
  const move = await page.locator(".hand input:checked").getAttribute("value");
  await press(play);
  await page.locator(`.hand input[value="${move}"]`).waitFor({ state: "detached" });
}

export async function openMenu(page) {
  await button(page, "Table and players").click();
  return page.getByRole("dialog");
}

/**
 * A game that has just been dealt, as { code, page, others }: Ann hosts it in a browser, and Bo and Cy are bare
 * clients. Three players get seven cards each, so nobody discards. `via` is the way that Ann reaches the server.
 */
export async function annHosts(test, server, { via = server, setup, options } = {}) {
  const code = await server.openRoom(setup);
  const page = await player(test, via, code, "Ann", options);
  const others = [await server.join(code, "Bo"), await server.join(code, "Cy")];
  await button(page, "Start the game").click();
  await Promise.all(others.map((other) => other.until(({ view }) => view?.legal.length)));
  return { code, page, others };
}

/** Each bare client picks a loot card, once it has heard that it may. */
export const othersPick = (others) =>
  Promise.all(
    others.map(async (other) => {
      const { view } = await other.until(({ view }) => view?.legal.length);
      await other.must({ type: "move", move: view.legal.find((move) => move !== "play gun") });
    }),
  );

export const ann = ({ room }) => room.people.find(({ name }) => name === "Ann");

/** Touches the card for `move` at its corner, which shows also in a fan. Returns the button that plays it. */
export async function touchChoice(page, move) {
  const card = page.locator(".hand-card", { has: page.locator(`[value="${move}"]`) });
  await card.first().tap({ position: { x: 10, y: 20 } });
  return page.locator(".hand-form button.primary");
}

export const byTouch = async (page, move) => (await touchChoice(page, move)).tap();

/** Plays the seat of `client` through its page, guns first. */
export async function playThrough(page, client, press) {
  for (;;) {
    const { view } = await client.until(({ view }) => view.over || view.legal.length);
    if (view.over) return view;
    await sees(page, "Choose a card");
    await press(page, view.legal.find((move) => move === "play gun") ?? view.legal[0]);
    await client.until((state) => state.view.decision > view.decision || !state.view.legal.length);
  }
}

/** Runs in the page: takes the next step of either game. True once there is a rematch, or a hand of `cardsLeft`. */
export function playOneStep(cardsLeft) {
  if (document.querySelectorAll(".hand input[value^=play]").length === cardsLeft) return true;
  const buttons = [...document.querySelectorAll("button:not([aria-disabled]):not([aria-busy])")];
  const named = (name) => buttons.filter((button) => (button.title || button.textContent) === name);
  if (named("Play again").length > 0) return true;
  const [step] = [
    ...named("Skip"),
    ...named("I'm ready"),
    ...named("Back it").filter((back) => back.closest("li").style.order === "0"),
    ...buttons.filter((button) => button.matches(".hand-form [type=submit]")),
    ...document.querySelectorAll(".hand-form input"),
  ];
  step?.click();
  return false;
}
