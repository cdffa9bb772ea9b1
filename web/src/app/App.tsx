import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { fetchLanguage, roomIsGentle } from "../i18n/catalogue";
import { Button } from "../ui/Button";
import { Notices } from "../ui/notices";
import { DeadEnd, Loading } from "../ui/Page";
import { TapShield } from "../ui/TapShield";
import { currentPath } from "./router";
import { ROUTES } from "./routes";
import { settings } from "./settings";
import { useStore } from "./store";
import { text } from "./text";

const NotFound = () => <DeadEnd title={text().notFound} reason={text().notFoundWhy} />;

const Broken = () => (
  <DeadEnd title={text().broken} reason={text().brokenWhy}>
    <Button kind="primary" onClick={() => location.reload()}>
      {text().reload}
    </Button>
  </DeadEnd>
);

/** Gives a function, since an element that is made anew follows a change of language. */
async function loadPage(path: string): Promise<() => VNode> {
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const Page = await load();
    return () => <Page key={path} params={match.slice(1)} />;
  }
  return () => <NotFound />;
}

export function App() {
  const path = useStore(currentPath);
  const { language } = useStore(settings);
  useStore(roomIsGentle);
  const [page, setPage] = useState<{ path: string; draw: () => VNode }>();
  const [crash, recover] = useErrorBoundary((error) => console.error(error)) as [unknown, () => void];

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  useLayoutEffect(() => {
    void (async () => {
      const draw = await loadPage(path).catch(() => () => <Broken />);
      await fetchLanguage(settings.value.language);
      if (path !== currentPath.value) return;
      recover();
      setPage({ path, draw });
    })();
  }, [path]);

  // The page that was left goes at once. On a slow link its buttons would be tapped again.
  return (
    <>
      {page?.path !== path ? <Loading /> : crash ? <Broken /> : page.draw()}
      <Notices />
      <TapShield />
    </>
  );
}
