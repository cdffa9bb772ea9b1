import { useEffect } from "preact/hooks";
import { api } from "../app/api";
import { useFetched } from "../app/fetched";
import { urlOf } from "../app/router";
import { recall, remember } from "../app/storage";
import { Store, useStore } from "../app/store";
import type { ServerAddress } from "../link/protocol";

/** Where another device finds this server. */
export interface Address {
  url: string;
  /** The same, as one would type it. */
  label: string;
  reachable: boolean;
  /** A container can't see its computer's address, so the person at that computer is asked for it. */
  asked?: boolean;
}

export const isLoopback = (host: string) => /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);
const onLoopback = () => isLoopback(location.hostname);

const answered = new Store(recall<string>("address"));

/** For every tab of this browser, and its later visits. Without a `url`, they ask again. */
export function answerAddress(url?: string): void {
  remember("address", url);
  answered.set(url);
}

function useAnswer() {
  useEffect(() => {
    const follow = () => answered.set(recall("address"));
    follow();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return useStore(answered);
}

const addressOf = (url: string, reachable: boolean) => ({
  url,
  reachable,
  label: url.replace(/^https?:\/\/|\/$/g, ""),
});

/** Until the server can be asked, the address that this browser uses. */
export function useAddress(): Address | undefined {
  const ask = () => api<ServerAddress>("api/server");
  const { value: server, refusal } = useFetched(ask, []);
  const answer = useAnswer();
  if (!server && (!refusal || onLoopback())) return undefined;
  // An address that worked for this browser beats the server's guess: there may be a proxy or a container.
  if (server?.given || (server?.reachable && onLoopback())) return addressOf(server.url, true);
  if (server?.container && onLoopback()) return { ...addressOf(answer ?? urlOf(""), !!answer), asked: true };
  return addressOf(urlOf(""), !onLoopback());
}
