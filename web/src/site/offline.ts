// The page's side of service_worker.ts.
import { urlOf } from "../app/router";
import { Store } from "../app/store";
import { version } from "./build";

const RETRY_MS = 30_000;

/** The version that this browser holds whole, which a reload shows, also with no network. */
export const keptVersion = new Store<string | undefined>(undefined);

/** Has the browser keep the site, and look for a new version whenever the player comes back to the page. */
export function keepOffline(): void {
  // Plain HTTP has no service workers, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const script = urlOf("service-worker.js");

  // So that a device that is short of space clears neither files nor games. A mere tab would be refused, or get a prompt.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist().catch(() => false);

  // A copy further up the path may control this page until our own worker takes over.
  const greet = (worker?: ServiceWorker | null) => worker?.scriptURL === script && worker.postMessage(version);
  const look = async () => {
    const registration = await serviceWorker.register(script);
    greet(registration.active);
    await registration.update();
  };
  const tryToLook = () => document.hidden || look().catch(() => "there is no network, or storage is blocked");

  serviceWorker.onmessage = ({ data }: MessageEvent<string>) => keptVersion.set(data);
  serviceWorker.oncontrollerchange = () => greet(serviceWorker.controller);
  greet(serviceWorker.controller);
  void tryToLook();
  addEventListener("online", tryToLook);
  document.addEventListener("visibilitychange", tryToLook);
  setInterval(() => keptVersion.value ?? tryToLook(), RETRY_MS);
}
