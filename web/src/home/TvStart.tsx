import "./home.css";
import { GAMES } from "../games";
import { Page } from "../ui/Page";
import { useRootClass } from "../ui/useRootClass";
import { CodeForm } from "./CodeForm";
import { NewRoom } from "./NewRoom";
import { text } from "./text";

export function TvStart() {
  const t = text();
  const [title = ""] = t.elsewhere.tv;
  useRootClass("sofa");
  return (
    <Page title={title} class="narrow">
      <h1>{title}</h1>
      <p>{t.tvWhy}</p>
      <div class="panel">
        <NewRoom game={GAMES[0].id} page="/tv" />
      </div>
      <div class="panel">
        <CodeForm label={t.tvCode} action={t.show} page="/tv" />
      </div>
    </Page>
  );
}
