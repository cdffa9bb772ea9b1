// Paths here are relative to the server's root, which may lie under a prefix: "", "r/KQTX", "teach".
import type { JSX } from "preact";
import { Store } from "./store";

// The page's own <base> is relative, and would drift as the address changes.
const ROOT = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

export const urlOf = (path: string) => new URL(path, ROOT).href;

const here = () => location.pathname.slice(ROOT.pathname.length).replace(/\/+$/, "");

export const currentPath = new Store(here());
addEventListener("popstate", () => currentPath.set(here()));

export function navigate(path: string, { replace = false } = {}): void {
  history[replace || path === currentPath.value ? "replaceState" : "pushState"](null, "", urlOf(path));
  currentPath.set(here());
}

type LinkProps = { to: string } & Omit<JSX.AnchorHTMLAttributes<HTMLAnchorElement>, "href" | "onClick">;

export function Link({ to, ...attributes }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || attributes.target) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...attributes} href={urlOf(to)} onClick={follow} />;
}
