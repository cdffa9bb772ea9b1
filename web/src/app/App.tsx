import { useErrorBoundary } from "preact/hooks";
import { roomIsGentle, useLanguage } from "../i18n/catalogue";
import { Notices } from "../ui/notices";
import { Loading } from "../ui/Page";
import { TapShield } from "../ui/TapShield";
import { Broken, NotFound } from "./pages";
import { currentPath } from "./router";
import { ROUTES } from "./routes";
import { site } from "./site";
import { useStore } from "./store";

function PageAt({ path }: { path: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  if (crash) return <Broken />;
  for (const [pattern, Page] of [...(site?.routes ?? []), ...ROUTES]) {
    const match = pattern.exec(path);
    if (match) return <Page params={match.slice(1)} />;
  }
  return <NotFound />;
}

export function App() {
  const path = useStore(currentPath);
  const hasWords = useLanguage();
  useStore(roomIsGentle);
  return (
    <>
      {hasWords ? <PageAt key={path} path={path} /> : <Loading />}
      <Notices />
      <TapShield />
    </>
  );
}
