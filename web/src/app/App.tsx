import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { fetchLanguage, roomIsGentle } from "../i18n/catalogue";
import { Button } from "../ui/Button";
import { Notices } from "../ui/notices";
import { DeadEnd } from "../ui/Page";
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
  const [page, setPage] = useState<{ draw: () => VNode }>();
  const [crash, recover] = useErrorBoundary((error) => console.error(error)) as [unknown, () => void];

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  useEffect(() => {
    void (async () => {
      const draw = await loadPage(path).catch(() => () => <Broken />);
      await fetchLanguage(settings.value.language);
      if (path !== currentPath.value) return;
      recover();
      setPage({ draw });
    })();
  }, [path]);

  return (
    <>
      {crash ? <Broken /> : page?.draw()}
      <Notices />
    </>
  );
}
