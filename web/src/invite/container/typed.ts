import { isLoopback } from "../address";

export type Problem = "notAnAddress" | "onlyHere" | "noNetwork";
export type Reading = { url: string } | { problem: Problem };

/** A path is dropped, so that a link to a room can be pasted. */
const PARTS = /^(?:(https?):\/\/)?([a-z\d.-]+|\[[a-f\d:]+\])(?::(\d{1,5}))?(?:\/\S*)?$/;
const NAME = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*$/;
const FOUR_NUMBERS = /^\d{1,3}(\.\d{1,3}){3}$/;
/** What a computer gives itself when no network gives it an address. */
const SELF_ASSIGNED = /^(169\.254\.\d+\.\d+|\[fe80:.*)$/;
/** Among these is the subnet mask, which is listed beside the address. */
const RESERVED = /^(0|22[4-9]|2[3-5]\d)\.\d+\.\d+\.\d+$/;

function parse(url: string) {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}

/** This computer's address as a person typed it. What they leave out is as in `here`, the root of these pages. */
export function readAddress(typed: string, here: URL): Reading {
  // The number pad of a German or Spanish keyboard has a comma.
  const [, scheme = "http", written = "", port] = PARTS.exec(typed.trim().toLowerCase().replace(/,/g, ".")) ?? [];
  if (isLoopback(written)) return { problem: "onlyHere" };
  // A browser would read 020 as octal, and fill in a missing number.
  const numbers = FOUR_NUMBERS.test(written) && written.split(".").map(Number).join(".");
  const host = numbers || ((NAME.test(written) || written.startsWith("[")) && written);
  const url = host && parse(`${scheme}://${host}:${port ?? (scheme === "http" ? here.port : "")}${here.pathname}`);
  if (!url || url.port === "0" || RESERVED.test(url.hostname)) return { problem: "notAnAddress" };
  if (isLoopback(url.hostname)) return { problem: "onlyHere" };
  return SELF_ASSIGNED.test(url.hostname) ? { problem: "noNetwork" } : { url: url.href };
}
