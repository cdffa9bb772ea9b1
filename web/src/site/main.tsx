// The static site's entry: the same client, with an engine in the browser in place of the server. See docs/site.md.
import { start } from "../app/start";
import { becomeSite } from "../app/site";
import { answer, connect, fetchEngine } from "./engines";
import { NeedsServer } from "./NeedsServer";
import { keepOffline } from "./offline";
import { routes } from "./routes";
import { Shelf } from "./Shelf";
import { text } from "./text";

/** It guards nothing, since no other device can reach these rooms. Saved games hold it, so it can never change. */
const TOKEN = "the-device-that-holds-this-game";

becomeSite({ answer, connect, token: TOKEN, routes, text, Shelf, NeedsServer });
start();

/** Once a page has been painted, which may have had to wait for its language. */
function afterFirstScreen(then: () => void) {
  requestAnimationFrame(() => (document.querySelector(".loading") ? afterFirstScreen(then) : setTimeout(then)));
}

// On a slow line the engine goes before the other files. If it fails, whatever needs it asks again, and says why.
addEventListener("load", () => afterFirstScreen(() => void fetchEngine().then(keepOffline, keepOffline)));
