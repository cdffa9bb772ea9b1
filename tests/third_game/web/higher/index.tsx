import { Headline, Verdict } from "../../../../web/src/games/common/Headline";
import { Keepsakes } from "../../../../web/src/games/common/Keepsakes";
import { namesOf, type ScreenProps, waitingSentence, winnersSentence } from "../../../../web/src/games/common/screen";
import { MoveButton } from "../../../../web/src/games/common/sending";
import { Stage } from "../../../../web/src/games/common/Stage";
import type { GameModule } from "../../../../web/src/games/game";
import { wholeCatalogue } from "../../../../web/src/i18n/catalogue";
import type { HigherView } from "./schema";
import * as editions from "./words";

const text = wholeCatalogue(editions);

function Higher(props: ScreenProps<HigherView>) {
  const { view, players, tv, frozen, sending, gameId, pacing, move } = props;
  const t = text();
  const die = view.seat > 0 ? t.yourDie(view.die) : t.title;
  const winners = view.winners.map(namesOf(players));
  return (
    <Stage tv={tv} players={players} class="higher">
      {view.over ? (
        <Verdict won={winners.length > 0} title={winnersSentence(winners)} remark={die} onShown={pacing?.onResult} />
      ) : (
        <Headline eyebrow={die} title={waitingSentence(props)} />
      )}
      {view.over && props.afterGame}
      {gameId && !tv && !props.replay && <Keepsakes gameId={gameId} />}
      <div class="dock-row">
        {view.legal.map((line) => (
          <MoveButton key={line} disabled={frozen} sending={sending.includes(line)} onClick={() => move(line)}>
            {line === "stay" ? t.stay : t.fold}
          </MoveButton>
        ))}
      </div>
    </Stage>
  );
}

export const higher: GameModule<HigherView> = {
  id: "higher",
  about: text,
  rules: async () => editions,
  pieces: () => [["tails", 2], ["heads", 4], ["crown", 6], ["heads", 5], ["tails", 3]],
  usualBots: ["normal", "random"],
  screens: async () => ({ Screen: Higher }),
};
