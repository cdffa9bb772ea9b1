// What Chromium 68 to 92 lack. Only they load this. tests/browser/browsers.test.js lists what may be relied on.
import "core-js/es/array/at";
import "core-js/es/array/flat";
import "core-js/es/array/flat-map";
import "core-js/es/global-this";
import "core-js/es/object/from-entries";
import "core-js/es/object/has-own";
import "core-js/es/promise/all-settled";
import "core-js/es/string/match-all";
import "core-js/es/string/replace-all";
import "core-js/stable/queue-microtask";
import { imitateFlexGaps } from "./flexGaps";

const JOINERS: Record<string, [and: string, or: string]> = { es: ["y", "o"], de: ["und", "oder"] };

/** Enough of Intl.ListFormat for our languages. The full polyfill brings a locale database with it. */
class ListFormat {
  private readonly joiner: string;

  constructor(language: string, { type }: Intl.ListFormatOptions = {}) {
    this.joiner = (JOINERS[language] ?? ["and", "or"])[type === "disjunction" ? 1 : 0];
  }

  format(items: string[]): string {
    return [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(` ${this.joiner} `);
  }
}
if (typeof Intl.ListFormat !== "function") Object.assign(Intl, { ListFormat });

// Before Chromium 90, a listener's `signal` is ignored.
const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options) {
  const target = this ?? window;
  listen.call(target, type, listener, options);
  if (typeof options === "object")
    options.signal?.addEventListener("abort", () => target.removeEventListener(type, listener, options));
};

imitateFlexGaps();
