// A browser's translator replaces text nodes with its own. Preact would go on writing to the ones that it made, which
// nobody sees, and the page would show an old offer beside a button that backs the new one. So each drawing is done
// on Preact's own nodes, and then the translation returns wherever the drawing changed nothing.
import { options } from "preact";

const childrenOf = (parent: Node): Node[] => Array.from(parent.childNodes);

/** Moves no node that is in its place, since a moved element loses the focus. */
function setChildren(parent: Node, children: Node[]) {
  for (const child of childrenOf(parent)) if (!children.includes(child)) parent.removeChild(child);
  children.forEach((child, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/** The children that each changed element had before `changes`. */
function childrenBefore(changes: MutationRecord[]): Map<Node, Node[]> {
  const before = new Map<Node, Node[]>();
  for (const { type, target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (type !== "childList") continue;
    const children = before.get(target) ?? childrenOf(target);
    const place = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(place, addedNodes.length, ...Array.from(removedNodes));
    before.set(target, children);
  }
  return before;
}

/** Makes the first drawing of `root` with `drawFirst`, and watches over all later ones. */
export function surviveTranslators(root: Element, drawFirst: () => void): void {
  /** For each element that a translator has changed, the children that Preact gave it. */
  const originals = new Map<Node, Node[]>();
  const noteTranslation = (changes: MutationRecord[]) =>
    childrenBefore(changes).forEach((children, parent) => originals.has(parent) || originals.set(parent, children));
  const observer = new MutationObserver(noteTranslation);
  observer.observe(root, { childList: true, characterData: true, subtree: true });

  function drawOnOriginals(draw: () => void) {
    noteTranslation(observer.takeRecords());
    const translations = [...originals].map(([parent, original]) => {
      // A translation that holds one of our nodes, as a wrapper does, can't be put back together.
      const wraps = original.some((child) => child.isConnected && child.parentNode !== parent);
      return { parent, original, translated: wraps ? original : childrenOf(parent) };
    });
    for (const { parent, original } of translations) setChildren(parent, original);
    observer.takeRecords();

    draw();

    const redrawn = observer.takeRecords().map(({ type, target }) => (type === "childList" ? target : target.parentNode));
    for (const { parent, translated } of translations)
      if (parent.isConnected && !redrawn.includes(parent)) setChildren(parent, translated);
      else originals.delete(parent);
    observer.takeRecords();
  }

  options.debounceRendering = (draw) => void Promise.resolve(draw).then(drawOnOriginals);
  drawOnOriginals(drawFirst);
}
