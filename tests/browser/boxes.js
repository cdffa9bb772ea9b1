// Measuring a screen as a player sees it. Each measure runs in the page and returns what is wrong, in words.
import assert from "node:assert/strict";
import { join } from "node:path";

/** Gives the page the helpers that the measures use. */
function equip() {
  window.shown = (selector, scope = document) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 1);
  window.overlap = (one, other) => {
    const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
    return (
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    );
  };
  window.covering = (covers, covered) =>
    window.shown(covers).flatMap((cover) =>
      window
        .shown(covered)
        .filter((other) => !other.contains(cover) && window.overlap(cover, other))
        .map((other) => `"${cover.textContent}" covers "${other.textContent}"`),
    );
}

/** Nothing that `covers` selects lies on something that `covered` selects, other than what holds it. */
export const keptApart = (covers, covered) => [
  ([covers, covered]) => (window.shown(covers).length ? window.covering(covers, covered) : [`no ${covers}`]),
  [covers, covered],
];

/** As keptApart, for what some sizes leave out. */
export const keptApartIfShown = (covers, covered) => [(pair) => window.covering(...pair), [covers, covered]];

/** Without scrolling. */
export const onScreen = (selector) => [
  (selector) => {
    const isOff = (element) => {
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
    };
    const all = window.shown(selector);
    return all.length ? all.filter(isOff).map((each) => `"${each.textContent}" is off the screen`) : [`no ${selector}`];
  },
  selector,
];

export const legibleRules = [
  () =>
    window.shown(".card-rule span").flatMap((words) => {
      const size = parseFloat(getComputedStyle(words).fontSize);
      if (size < 9) return `"${words.textContent}" is ${size} px high`;
      const cut = words.getBoundingClientRect().bottom > words.parentElement.getBoundingClientRect().bottom + 1;
      return cut ? `"${words.textContent}" is cut off` : [];
    }),
];

/** Among the names in each of `groups`, no two read the same. Only the letters inside a name's box count. */
export const distinctNames = (groups) => [
  (groups) => {
    const readable = (name) => {
      const words = document.createTreeWalker(name, NodeFilter.SHOW_TEXT).nextNode();
      const range = document.createRange();
      const inside = (_, at) => {
        range.setStart(words, at);
        range.setEnd(words, at + 1);
        return range.getBoundingClientRect().right <= name.getBoundingClientRect().right + 2;
      };
      return words.data.split("").filter(inside).join("");
    };
    return window.shown(groups).flatMap((group) => {
      const names = window.shown("bdi", group).map(readable);
      return names.filter((name, at) => names.indexOf(name) < at).map((name) => `two names read "${name}"`);
    });
  },
  groups,
];

const noSidewaysScrolling = [
  () => (document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
];

/** Tries `measures` at each of `sizes`, which are like "844x390". With $SHOTS set, it saves what it saw. */
export async function measure(page, name, sizes, ...measures) {
  await page.evaluate(equip);
  const faults = [];
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      scrollTo(0, 0);
      // A frame to lay out, one for what observes sizes, and one to draw that.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    for (const [find, argument] of [noSidewaysScrolling, ...measures])
      faults.push(...(await page.evaluate(find, argument)).map((fault) => `${size}: ${fault}`));
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}-${size}.png`) });
  }
  assert.deepEqual(faults, [], name);
}
