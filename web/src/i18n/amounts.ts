// Whole amounts as people type them, in any country. What could mean two things is refused, never guessed.

export type AmountFault = "notWhole" | "ambiguous";

/** 1,000 or 1.000 or 1'000 or 1 000, with one mark throughout. */
const IN_THOUSANDS = /^[1-9]\d{0,2}([,.'’\s])\d{3}(\1\d{3})*$/;
/** Only typography puts these between digits, and only between thousands. */
const THIN_SPACE = /(\d)[\u00a0\u2007\u2009\u202f](?=\d{3}(?!\d))/g;
/** No amount of a list looks like the 000 of 1 000. */
const isThousandsTail = (digits: string) => /^0\d\d$/.test(digits);

/** One amount, or undefined if it is not whole. */
export function readAmount(typed: string): number | undefined {
  const amount = typed.normalize("NFKC").trim();
  return /^\d+$/.test(amount) || IN_THOUSANDS.test(amount) ? Number(amount.replace(/\D/g, "")) : undefined;
}

/** "25,25,25", with no space at all. */
function splitAtCommas(typed: string, decimalComma: boolean): string[] | undefined {
  const parts = typed.split(",");
  if (parts.some(isThousandsTail)) return IN_THOUSANDS.test(typed) ? [typed] : undefined;
  return IN_THOUSANDS.test(typed) || (decimalComma && parts.length === 2) ? undefined : parts;
}

/** "25 25 25", unless the spaces may stand between thousands, as in "1 000 1 000" and "1 500 2 500". */
function splitAtSpaces(typed: string): string[] | undefined {
  const parts = typed.split(/\s+/);
  return parts.some(isThousandsTail) || /^([1-9]\d? \d{3} ){2,}$/.test(`${parts.join(" ")} `) ? undefined : parts;
}

function split(typed: string, decimalComma: boolean): string[] | undefined {
  const items = typed.split(/\s*[;/+]\s*|\s*,\s+|\s+,/);
  if (items.length > 1) return items.flatMap((item) => (IN_THOUSANDS.test(item) ? item : item.split(/\s+/)));
  if (/\s/.test(typed)) return splitAtSpaces(typed);
  return typed.includes(",") ? splitAtCommas(typed, decimalComma) : [typed];
}

/** A list of amounts. `decimalComma` is for a language in which 12,5 is a fraction. */
export function readAmounts(typed: string, decimalComma: boolean): number[] | AmountFault {
  const tidy = typed
    .replace(THIN_SPACE, "$1'")
    .normalize("NFKC")
    .replace(/^\s+|[\s,;]+$/g, "");
  const items = tidy ? split(tidy, decimalComma) : [];
  if (!items || items.some(isThousandsTail)) return "ambiguous";
  const amounts = items.flatMap((item) => readAmount(item) ?? []);
  return amounts.length === items.length ? amounts : "notWhole";
}
