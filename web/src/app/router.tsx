// Paths here are relative to the server's root, which may lie under a prefix: "", "r/KQTX", "teach". A file host knows
// no such paths, so the static site keeps a page's path after "#/".
import type { JSX } from "preact";
import { site } from "./site";
import { Store } from "./store";

// The page's own <base> is relative, and would drift as the address changes.
const ROOT = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

export const urlOf = (path: string) => new URL(path, ROOT).href;

const urlOfPage = (path: string) => (site ? `${location.href.split("#")[0]}#/${path}` : urlOf(path));

const address = () =>
  (site ? location.hash.slice(2) : location.pathname.slice(ROOT.pathname.length) + location.search).split("?");

export const currentPath = new Store("");
export const currentQuery = () => new URLSearchParams(address()[1]);

export const followAddress = () => currentPath.set((address()[0] ?? "").replace(/\/+$/, ""));
addEventListener("popstate", followAddress);

export function navigate(path: string, { replace = false } = {}): void {
  history[replace || path === currentPath.value ? "replaceState" : "pushState"](null, "", urlOfPage(path));
  followAddress();
}

type LinkProps = { to: string } & Omit<JSX.AnchorHTMLAttributes<HTMLAnchorElement>, "href" | "onClick">;

export function Link({ to, ...attributes }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || attributes.target) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...attributes} href={urlOfPage(to)} onClick={follow} />;
}
