import "./rules.css";
import { Link } from "../app/router";
import type { PageProps } from "../app/routes";
import { text as appText } from "../app/text";
import type { Room } from "../link/protocol";
import type { GameId } from "../room/table";
import { GameArt } from "../setup/GameArt";
import { GAMES } from "../setup/games";
import { HowToPlay } from "../setup/HowToPlay";
import { Summary } from "../setup/OptionFields";
import { text as setupText } from "../setup/text";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { text } from "./text";

const ROBBERY_SOURCE = "https://experimentalgamedesign.sites.northeastern.edu/2021/12/11/final-project-the-robbery/";

function Rules({ game, Heading }: { game: GameId; Heading: "h2" | "h3" }) {
  const t = text();
  const mark = <span class="rules-mark">{t.ruling}</span>;
  return (
    <div class="rules" tabIndex={Heading === "h3" ? 0 : undefined}>
      <HowToPlay game={game} />
      <p class="hint">
        {mark} {t.rulingMeans}
      </p>
      {t.sections[game].map(({ title, points }) => (
        <section key={title}>
          <Heading>{title}</Heading>
          {points.map((point) =>
            typeof point === "string" ? (
              <p>{point}</p>
            ) : (
              <p class="rules-ruling">
                {mark} {point.ruling}
              </p>
            ),
          )}
        </section>
      ))}
      <section>
        <Heading>{t.creditsTitle}</Heading>
        <p>
          {t.credits[game]}{" "}
          {game === "robbery" && (
            <a href={ROBBERY_SOURCE} target="_blank" rel="noreferrer">
              {t.source}
            </a>
          )}
        </p>
        <p>{t.unofficial}</p>
      </section>
    </div>
  );
}

/** The rules, without leaving the table. */
export const RulesDialog = ({ room, game, onClose }: { room: Room; game: GameId; onClose: () => void }) => (
  <Dialog title={appText().games[game]} class="rules-dialog" onClose={onClose}>
    {room.game === game && <Summary room={room} />}
    <Rules game={game} Heading="h3" />
  </Dialog>
);

/** rules/GAME */
export function RulesPage({ params }: PageProps) {
  const game = GAMES.find((game) => game === params[0]) ?? "cant-win";
  const { games, rules } = appText();
  return (
    <Page title={`${games[game]}: ${rules}`} class="rules-page">
      <article class="panel game-panel">
        <GameArt game={game} />
        <div class="stack">
          <h1>{games[game]}</h1>
          <p class="muted">{setupText().pitch[game]}</p>
          <Rules game={game} Heading="h2" />
        </div>
      </article>
      <div class="row spread">
        <Link to={`learn/${game}`} class="button primary">
          {text().tryIt}
        </Link>
        {GAMES.filter((other) => other !== game).map((other) => (
          <Link key={other} to={`rules/${other}`} class="button">
            {rules}: {games[other]}
          </Link>
        ))}
      </div>
    </Page>
  );
}
