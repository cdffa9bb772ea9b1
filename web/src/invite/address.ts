import { api } from "../app/api";
import { useFetched } from "../app/fetched";
import { urlOf } from "../app/router";
import type { ServerAddress } from "../link/protocol";

/** Where another device finds this server. */
export interface Address {
  url: string;
  /** The same, as one would type it. */
  label: string;
  reachable: boolean;
}

const onLoopback = () => /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

const addressOf = (url: string, reachable: boolean) => ({
  url,
  reachable,
  label: url.replace(/^https?:\/\/|\/$/g, ""),
});

/** Until the server can be asked, the address that this browser uses. */
export function useAddress(): Address | undefined {
  const ask = () => api<ServerAddress>("api/server");
  const { value: server, refusal } = useFetched(ask, []);
  if (!server && (!refusal || onLoopback())) return undefined;
  // An address that worked for this browser beats the server's guess: there may be a proxy or a container.
  if (server?.given || (server?.reachable && onLoopback())) return addressOf(server.url, true);
  return addressOf(urlOf(""), !onLoopback());
}
