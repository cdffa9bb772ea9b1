// The table while the device lies in the middle. It is drawn from a spectator's view and the moves that all know of,
// so it can't differ between the armed and the unarmed. Each button asks for a name, and none is remembered.
import { useState } from "preact/hooks";
import { GoOn } from "../../../device/buttons";
import type { SharedProps } from "../../../device/screens";
import { Button } from "../../../ui/Button";
import { Robbery } from "../Robbery";
import type { Offer, RobberyView } from "../schema";
import { SlipArt } from "../Slip";
import { story, text as gameText } from "../text";
import { livingSeats, weaponsInPlay } from "../view";
import { type Deed, DeedSheet, type Sheet, takers } from "./sheets";
import { text } from "./text";

type Props = SharedProps<RobberyView>;

const hasJustDrawn = ({ events }: RobberyView) => ["jobs", "weapons"].includes(events[events.length - 1]?.verb ?? "");

function Dock(props: Props & { onSheet: (sheet: Sheet) => void }) {
  const { view, device, people, frozen, ready, onSheet } = props;
  const t = text();
  const { sheets } = gameText();
  const dropped = weaponsInPlay(view).filter((weapon) => takers(props, weapon).length > 0);
  const hasCompany = livingSeats(view).length > 1;
  const deed = (kind: Deed, words: string, look?: "primary") => (
    <Button kind={look} disabled={frozen} onClick={() => onSheet({ kind })}>
      {words}
    </Button>
  );
  if (!device.showing && people.length === 0) return null;
  return (
    <div class="dock">
      {device.showing && <p class="tip">{t.inTheMiddle}</p>}
      {dropped.length > 0 && (
        <div class="dock-row grabs">
          {dropped.map((weapon) => (
            <Button key={weapon} kind="danger" class="grab" disabled={frozen} onClick={() => onSheet({ kind: "grab", weapon })}>
              <span class="weapon">
                <SlipArt slip={weapon} />
              </span>
              {gameText().grab(story()[`the_${weapon}`])}
            </Button>
          ))}
        </div>
      )}
      {device.showing ? (
        <GoOn {...props} words={dropped.length > 0 ? t.leaveIt : hasJustDrawn(view) ? t.startTalking : undefined} />
      ) : (
        <>
          <div class="dock-row">
            {deed("look", t.slips)}
            {deed("claim", sheets.claim)}
            {view.phase === "talks" && view.options.talk && hasCompany && deed("talk", t.speak)}
          </div>
          <div class="dock-row">
            {view.phase === "talks" ? (
              deed("offer", sheets.offer, "primary")
            ) : (
              <Button kind="primary" disabled={frozen} onClick={ready}>
                {t.draw}
              </Button>
            )}
            {view.phase === "talks" && weaponsInPlay(view).length > 0 && hasCompany && deed("attack", sheets.attack)}
          </div>
        </>
      )}
    </div>
  );
}

export function Middle(props: Props) {
  const { view, device, people, frozen } = props;
  // An attack closes the sheet, since everybody has to see it.
  const [open, setOpen] = useState<{ sheet?: Sheet; decision: number }>();
  const sheet = open?.decision === view.decision && !view.over ? open.sheet : undefined;
  const onSheet = (sheet?: Sheet) => setOpen({ sheet, decision: view.decision });
  const offerButtons = ({ id, shares }: Offer, title: string) =>
    people.length > 0 && (
      <>
        <Button
          kind="quiet"
          aria-describedby={title}
          disabled={frozen || device.showing}
          onClick={() => onSheet({ kind: "offer", shares })}
        >
          {gameText().counter}
        </Button>
        <Button
          kind="primary"
          aria-describedby={title}
          disabled={frozen || device.showing}
          onClick={() => onSheet({ kind: "back", offer: id })}
        >
          {gameText().back}
        </Button>
      </>
    );
  const dock = (
    <>
      <Dock {...props} onSheet={onSheet} />
      {sheet && <DeedSheet key={`${sheet.kind} ${sheet.seat}`} {...props} sheet={sheet} onSheet={onSheet} />}
    </>
  );
  return <Robbery {...props} offerButtons={offerButtons} dock={dock} />;
}
