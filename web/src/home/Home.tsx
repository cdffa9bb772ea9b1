import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../app/api";
import { useFetched } from "../app/fetched";
import { Link, navigate } from "../app/router";
import { site } from "../app/site";
import { text as appText } from "../app/text";
import { GAMES } from "../games";
import type { GameModule } from "../games/game";
import type { RoomCode } from "../link/protocol";
import { forgetSeat, latestRoom } from "../link/seats";
import { isGone } from "../link/socket";
import { enterRoom, openRoom } from "../room/enter";
import { GameArt } from "../setup/GameArt";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Icon, type IconName } from "../ui/Icon";
import { Page } from "../ui/Page";
import { CodeForm } from "./CodeForm";
import { NewRoom } from "./NewRoom";
import { text } from "./text";

function elsewhere(): [path: string, icon: IconName, words: string[]][] {
  const { tv, teach, replay } = text().elsewhere;
  const ofGames = GAMES.flatMap(({ page, about }): ReturnType<typeof elsewhere> =>
    page ? [[page.path, page.icon, about().page ?? []]] : [],
  );
  return [["tv", "tv", tv], ["teach", "school", teach], ...ofGames, ["replay", "again", replay]];
}

function GamePanel({ id: game, about, usualBots }: GameModule) {
  const { title, size, pitch } = about();
  const t = text();
  const [choosing, setChoosing] = useState(false);
  const playBots = async () => {
    const room = await openRoom({ game });
    if (room) enterRoom(room.code, usualBots);
  };
  const passRound = async () => {
    const room = await openRoom({ game, one_device: true });
    if (room) navigate(`r/${room.code}`);
  };
  return (
    <section class="panel game-panel" aria-labelledby={game}>
      <GameArt game={game} />
      <div class="stack">
        <div>
          <h2 id={game}>{title}</h2>
          <p class="eyebrow">{size}</p>
        </div>
        <p class="home-pitch">{pitch}</p>
        <Form class="row spread" onSubmit={playBots}>
          {!site && (
            <Button kind="primary" icon="people" onClick={() => setChoosing(true)}>
              {t.withFriends}
            </Button>
          )}
          <Button kind={site && "primary"} icon="phone" onClick={passRound}>
            {t.oneDevice}
          </Button>
          <Button type="submit" icon="bot">
            {t.againstBots}
          </Button>
        </Form>
        <div class="row spread">
          <Link to={`learn/${game}`} class="button quiet">
            <Icon name="hint" />
            {t.learn}
          </Link>
          <Link to={`rules/${game}`} class="button quiet">
            <Icon name="book" />
            {appText().rules}
          </Link>
        </div>
      </div>
      {choosing && (
        <Dialog title={t.withFriends} onClose={() => setChoosing(false)}>
          <NewRoom game={game} />
        </Dialog>
      )}
    </section>
  );
}

/** The way back to the room that this browser joined last, if that is still open. */
function WayBack() {
  const [code = ""] = useState(latestRoom);
  const { value: room, refusal } = useFetched(code ? () => api<RoomCode>(`api/rooms/${code}`) : undefined, []);
  useEffect(() => {
    if (refusal && isGone(refusal)) forgetSeat(code);
  }, [refusal]);
  return room ? (
    <Link to={`r/${code}`} class="home-way-back">
      {text().backTo(code)}
    </Link>
  ) : null;
}

export function Home() {
  const t = text();
  return (
    <Page title="" class="home" tools={!site && <WayBack />}>
      <div class="home-hero">
        <h1>
          {t.headline[0]} <em>{t.headline[1]}</em>
        </h1>
        {site ? <site.Shelf /> : <CodeForm label={t.haveCode} action={t.join} />}
      </div>
      <div class="home-games">
        {GAMES.map((game) => (
          <GamePanel key={game.id} {...game} />
        ))}
      </div>
      <nav class="home-elsewhere" aria-label={t.more}>
        {elsewhere().map(([path, icon, [title, why]]) => (
          <Link key={path} to={path} class="panel">
            <Icon name={icon} />
            <span>
              <strong>{title}</strong> <small class="hint">{why}</small>
            </span>
          </Link>
        ))}
      </nav>
      <p class="home-credits hint">
        {GAMES.map(({ about }) => about().byline).join(" ")} {appText().unofficial} {t.privacy}
      </p>
    </Page>
  );
}
