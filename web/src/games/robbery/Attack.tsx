// Everybody gets the same choices, armed or not, so that a glance at a phone tells a neighbour nothing.
// Only the confirmation finds out whether the move is legal.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { namesOf, type ScreenProps } from "../common/screen";
import type { RobberyView, Side, Weapon } from "./schema";
import { story, text } from "./text";
import { livingSeats, weaponsInPlay } from "./view";

const VERBS: Record<Weapon, string> = { gun: "shoot", knife: "stab" };
const SIDES: Side[] = ["heads", "tails"];

export function Attack({ view, players, frozen, move, onDone }: ScreenProps<RobberyView> & { onDone: () => void }) {
  const nameOf = namesOf(players);
  const weapons = weaponsInPlay(view);
  const [weapon, setWeapon] = useState(view.seats[view.seat - 1]?.holding[0] ?? weapons[0] ?? "gun");
  const [chosen, setChosen] = useState("");
  const [confirmed, setConfirmed] = useState<string>();
  const answer = useRef<HTMLParagraphElement>(null);

  const targets = livingSeats(view).filter((seat) => seat !== view.seat);
  const target = targets.find((seat) => String(seat) === chosen);
  const attack = `${VERBS[weapon]} ${target}`;
  const sure = view.legal.includes(attack);
  const needsCall = view.legal.includes(`${attack} heads`);
  const answered = confirmed === attack;
  useLayoutEffect(() => answer.current?.focus(), [answered]);

  const strike = (line: string) => {
    onDone();
    void move(line);
  };

  return (
    <>
      <p class="hint">{text().attackRules}</p>
      {weapons.length > 1 && (
        <Choice
          label={text().attackWith}
          value={weapon}
          options={{ gun: text().slips.gun, knife: text().slips.knife }}
          onChange={setWeapon}
        />
      )}
      <Choice
        label={text().attackWhom}
        value={chosen}
        options={Object.fromEntries(targets.map((seat) => [seat, nameOf(seat)]))}
        onChange={setChosen}
      />
      {answered && (
        <p ref={answer} tabIndex={-1}>
          {needsCall
            ? text().callIt
            : view.holding.includes(weapon)
              ? text().outOfReach
              : text().unarmed(story()[`the_${weapon}`])}
        </p>
      )}
      {answered && needsCall && (
        <div class="row spread">
          {SIDES.map((side) => (
            <Button class="coin-call" disabled={frozen} onClick={() => strike(`${attack} ${side}`)}>
              <Art name={side} />
              {text().sides[side]}
            </Button>
          ))}
          {sure && (
            <Button kind="danger" disabled={frozen} onClick={() => strike(attack)}>
              {text().useSecret}
            </Button>
          )}
        </div>
      )}
      {!(answered && needsCall) && (
        <Button
          kind="danger"
          disabled={frozen || !target}
          onClick={() => (sure && !needsCall ? strike(attack) : setConfirmed(attack))}
        >
          {target ? text().confirm[weapon](nameOf(target)) : text().chooseTarget}
        </Button>
      )}
    </>
  );
}
