import type { SharedProps } from "../../../device/screens";
import { Headline } from "../../common/Headline";
import { Stage } from "../../common/Stage";
import { Attack } from "../Attack";
import type { RobberyView } from "../schema";
import { OwnSlip } from "../Slip";
import { text as gameText } from "../text";
import { livingSeats, PILES, weaponsInPlay } from "../view";
import { text } from "./text";

/** A look at one's slips and an attack are one screen, so taking the device tells the table nothing. */
export function Own(props: SharedProps<RobberyView>) {
  const { view, players, device } = props;
  const t = gameText();
  const mayBeArmed = view.weapon && weaponsInPlay(view).length > 0;
  return (
    <Stage tv={false} players={players} class="robbery own-slips">
      <Headline eyebrow={view.weapon ? t.stages.talks : t.stages.jobs} title={text().yourSlips} />
      <div class="drawn">
        {PILES.map((pile) => (
          <OwnSlip key={pile} view={view} pile={pile} open onPeek={() => {}} />
        ))}
      </div>
      {mayBeArmed && device.due.length === 0 && livingSeats(view).length > 1 ? (
        <section class="panel stack" aria-label={t.sheets.attack}>
          <Attack {...props} onDone={() => {}} />
        </section>
      ) : (
        <p class="muted">{view.weapon ? mayBeArmed && t.attackRules : t.jobTalk}</p>
      )}
    </Stage>
  );
}
