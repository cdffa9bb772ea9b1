import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { text } from "../app/text";
import { Button } from "./Button";
import { classes } from "./classes";
import { Logo } from "./Logo";

interface Props {
  /** For the browser's tab. The page draws its own <h1>. */
  title: string;
  /** On <main>: "narrow" for a form or prose, "wide" for the whole window. */
  class?: string;
  /** When this changes, the page starts again from its top. */
  scene?: string;
  /** More buttons for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen: the top bar, and <main>. */
export function Page({ title, class: more, scene, tools, children }: Props) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = title ? `${title} · Divvy` : "Divvy";
  }, [title]);

  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [scene]);

  return (
    <>
      <header class="top-bar">
        <Link to="" class="top-home" aria-label={text().home}>
          <Logo />
        </Link>
        {tools}
        <Button kind="quiet" icon="settings" label={text().settings} onClick={() => setSettingsOpen(true)} />
      </header>
      <main ref={main} tabIndex={-1} class={classes("page", more)}>
        {children}
      </main>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}

/** Stands in for a page that is on its way. It has no words, since their language may be on its way too. */
export const Loading = () => (
  <div class="loading" aria-hidden="true">
    <Logo />
  </div>
);

/** A page that can only say why it is not the page that was wanted. */
export function DeadEnd({ title, reason, children }: { title: string; reason: string; children?: ComponentChildren }) {
  return (
    <Page title={title} class="narrow dead-end">
      <h1>{title}</h1>
      <p>{reason}</p>
      {children}
      <Link to="" class="button">
        {text().toHome}
      </Link>
    </Page>
  );
}
