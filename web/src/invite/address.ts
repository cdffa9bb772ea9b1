import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { urlOf } from "../app/router";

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

async function findAddress(): Promise<Address> {
  const server = await api<{ url: string; reachable: boolean; given?: boolean }>("api/server").catch(() => undefined);
  // An address that worked for this browser beats the server's guess: there may be a proxy or a container.
  if (server?.given || (server?.reachable && onLoopback())) return addressOf(server.url, true);
  return addressOf(urlOf(""), !onLoopback());
}

export function useAddress(): Address | undefined {
  const [address, setAddress] = useState<Address>();
  useEffect(() => void findAddress().then(setAddress), []);
  return address;
}
