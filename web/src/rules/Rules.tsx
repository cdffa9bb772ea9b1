import "./rules.css";
import type { ComponentChildren } from "preact";
import { type Fetched, useFetched } from "../app/fetched";
import { Link } from "../app/router";
import type { PageProps } from "../app/routes";
import { text as appText } from "../app/text";
import { aboutGame, gameNamed, GAMES } from "../games";
import type { Rulebook } from "../games/game";
import { wholeCatalogue } from "../i18n/catalogue";
import type { Room } from "../link/protocol";
import { explain } from "../refusals";
import { GameArt } from "../setup/GameArt";
import { HowToPlay } from "../setup/HowToPlay";
import { Summary } from "../setup/Summary";
import { Dialog } from "../ui/Dialog";
import { Loading, Page } from "../ui/Page";
import { text } from "./text";

function useRulebook(game: string): Fetched<Rulebook> {
  const { value: editions, refusal } = useFetched(gameNamed(game).rules, [game]);
  return { value: editions && wholeCatalogue(editions)(), refusal };
}

interface Props {
  game: string;
  book: Fetched<Rulebook>;
  Heading: "h2" | "h3";
  forStudent?: boolean;
}

function Rules({ game, book, Heading, forStudent }: Props) {
  const t = text();
  const { source } = gameNamed(game);
  const { sections = [], credits } = book.value ?? {};
  const shown = sections.filter(({ spoils }) => !(spoils && forStudent));
  const mark = <span class="rules-mark">{t.ruling}</span>;
  return (
    <div class="rules" tabIndex={Heading === "h3" ? 0 : undefined}>
      <HowToPlay game={game} />
      <p class="hint">
        {mark} {t.rulingMeans}
      </p>
      {book.refusal && <p class="error">{explain(book.refusal)}</p>}
      {shown.map(({ title, points }) => (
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
          {credits}{" "}
          {source && (
            <a href={source} target="_blank" rel="noreferrer">
              {t.source}
            </a>
          )}
        </p>
        <p>{t.unofficial}</p>
      </section>
    </div>
  );
}

interface DialogProps {
  /** Whose options stand above the rules. */
  room?: Room;
  game: string;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The rules, without leaving the table. */
export function RulesDialog({ room, game, onClose, children }: DialogProps) {
  const book = useRulebook(game);
  return (
    <Dialog title={aboutGame(game).title} class="rules-dialog" onClose={onClose}>
      {room?.game === game && <Summary room={room} />}
      {children}
      <Rules game={game} book={book} Heading="h3" forStudent={!!room?.table} />
    </Dialog>
  );
}

/** rules/GAME */
export function RulesPage({ params: [game = GAMES[0].id] }: PageProps) {
  const { title, pitch } = aboutGame(game);
  const { rules } = appText();
  const book = useRulebook(game);
  if (!book.value && !book.refusal) return <Loading />;
  return (
    <Page title={`${title}: ${rules}`} class="rules-page">
      <article class="panel game-panel">
        <GameArt game={game} />
        <div class="stack">
          <h1>{title}</h1>
          <p class="muted">{pitch}</p>
          <Rules game={game} book={book} Heading="h2" />
        </div>
      </article>
      <div class="row spread">
        <Link to={`learn/${game}`} class="button primary">
          {text().tryIt}
        </Link>
        {GAMES.filter(({ id }) => id !== game).map(({ id, about }) => (
          <Link key={id} to={`rules/${id}`} class="button">
            {rules}: {about().title}
          </Link>
        ))}
      </div>
    </Page>
  );
}
