// Taps as fingers make them: at a spot, whatever is there by then.

/** The middle of `target`, once nothing covers it. */
export async function spotOf(target) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. Until `thaw`, no timer fires, so a busy machine can't stretch a double tap into two taps. */
function freezeTimers() {
  const { setTimeout: set, clearTimeout: clear } = window;
  const held = new Map();
  let frozen = true;
  window.setTimeout = (action, delay) => {
    const id = set(() => (frozen ? held.set(id, action) : action()), delay);
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), clear(id));
  window.thaw = () => {
    frozen = false;
    Object.assign(window, { setTimeout: set, clearTimeout: clear });
    held.forEach((action) => action());
  };
}

/** `between` is awaited between the two taps. */
export async function doubleTap(target, between = () => {}) {
  const page = target.page();
  const { x, y } = await spotOf(target);
  await page.evaluate(freezeTimers);
  await page.touchscreen.tap(x, y);
  await between();
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(window.thaw));
}
