import "./site.css";
import { Link } from "../app/router";
import { text as appText } from "../app/text";
import { Page } from "../ui/Page";
import { text, type Words } from "./text";

type Feature = keyof Words["needs"];

function HowToGetOne() {
  const t = text().server;
  return (
    <div class="stack">
      <p>{t.how}</p>
      <p>
        {t.container} <code>docker compose up</code>
      </p>
      <p>
        {t.linux} <code>make run</code>
      </p>
      <p>{t.then}</p>
    </div>
  );
}

export const NeedsServer = ({ feature }: { feature: Feature }) => (
  <aside class="needs-server" aria-label={text().server.title}>
    <p>{text().needs[feature]}</p>
    <details>
      <summary>{text().server.getOne}</summary>
      <HowToGetOne />
    </details>
  </aside>
);

export const needsServerPage = (feature: Feature) => () => (
  <Page title={text().server.title} class="narrow">
    <h1>{text().server.title}</h1>
    <p>
      {text().needs[feature]} {feature === "phones" && text().server.invited}
    </p>
    {feature !== "class" && <p>{text().server.without}</p>}
    <section class="panel stack needs-server">
      <h2>{text().server.getOne}</h2>
      <HowToGetOne />
    </section>
    <Link to="" class="button">
      {appText().toHome}
    </Link>
  </Page>
);
