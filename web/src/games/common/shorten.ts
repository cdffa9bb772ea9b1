const ELLIPSIS = "…";

/** Whether `name` begins with `head`, ends with `tail` and has `middle` between them. Case does not tell names apart. */
function couldBe(name: string, parts: string[]): boolean {
  const [head = "", middle = "", tail = ""] = parts.map((part) => part.toLowerCase());
  const whole = name.toLowerCase();
  return (
    whole.startsWith(head) &&
    whole.endsWith(tail) &&
    whole.slice(head.length, whole.length - tail.length).includes(middle)
  );
}

/** Each way to keep `count` letters, as [head, middle, tail]: the most natural first. */
function* cuts(letters: string[], count: number) {
  const part = (from: number, to?: number) => letters.slice(from, to).join("").trim();
  const half = Math.floor(count / 2);
  yield [part(0, count), "", ""];
  for (let tail = Math.min(2, half) || 1; tail <= count; tail++) yield [part(0, count - tail), "", part(-tail)];
  for (let from = half + 1; from + count - half < letters.length; from++)
    yield [part(0, half), part(from, from + count - half), ""];
  for (let from = 2; count > 2 && from + count - 1 < letters.length; from++)
    yield [part(0, 1), part(from, from + count - 2), part(-1)];
}

/**
 * As much of a name as `fits`, cut so that it can't be read as another of the table's `names`: "Alex…er" beside
 * "Alex…ra". If no cut can do that, the seat's number does.
 */
export function shorten(name: string, names: string[], fits: (label: string) => boolean): string {
  // An accent stays with its letter, and a joined emoji stays whole.
  const letters = name.match(/.(?:\p{M}|\u200d.)*/gu) ?? [];
  const others = names.filter((other) => other !== name);
  for (let count = letters.length - 1; count > 0; count--) {
    const cut = [...cuts(letters, count)].find((parts) => !others.some((other) => couldBe(other, parts)));
    const label = cut?.join(ELLIPSIS).replace(ELLIPSIS + ELLIPSIS, ELLIPSIS);
    if (label && fits(label)) return label;
  }
  const seat = `#${names.indexOf(name) + 1}`;
  return [3, 2, 1].map((count) => letters.slice(0, count).join("") + seat).find(fits) ?? seat;
}
