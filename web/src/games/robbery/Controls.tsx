// All that a player can do. Nothing here may differ between an armed and an unarmed player until it is pressed.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Tip, useHint } from "../common/Advice";
import { namesOf, type ScreenProps } from "../common/screen";
import { guideTip, hintSentence, offeredShares } from "./advice";
import { Attack } from "./Attack";
import { Claims } from "./Claims";
import { OfferEditor } from "./OfferEditor";
import { OwnSlip, SlipArt } from "./Slip";
import { text } from "./text";
import { livingSeats, type Pile, PILES, type RobberyView, weaponsInPlay } from "./view";

export interface Sheet {
  kind: "claim" | "offer" | "attack";
  /** Where an offer starts from. */
  shares?: number[];
}

type Props = ScreenProps<RobberyView>;

function Grabs({ view, frozen, move }: Props) {
  const dropped = [...new Set(view.table.map(({ weapon }) => weapon))];
  if (dropped.length === 0 || view.phase !== "talks") return null;
  return (
    <div class="dock-row grabs">
      {dropped.map((weapon) =>
        view.legal.includes(`take ${weapon}`) ? (
          <Button key={weapon} kind="danger" class="grab" disabled={frozen} onClick={() => void move(`take ${weapon}`)}>
            <span class="weapon">
              <SlipArt slip={weapon} />
            </span>
            {text().grab(text().theWeapon[weapon])}
          </Button>
        ) : (
          <p class="hint">{text().mayNotTake(text().theWeapon[weapon])}</p>
        ),
      )}
    </div>
  );
}

export function Controls(props: Props & { sheet: Sheet | undefined; onSheet: (sheet?: Sheet) => void }) {
  const { view, waiting, frozen, replay, sheet, onSheet } = props;
  const [seen, setSeen] = useState<Pile[]>([]);
  const { hint, dropHint, hintButton } = useHint(props);
  useEffect(dropHint, [view.seats[view.seat - 1]?.backs]);
  const playing = view.seats[view.seat - 1]?.alive && !replay;
  const isReady = !waiting.includes(view.seat);
  const tip = hint ? hintSentence(view, hint, namesOf(props.players)) : props.guided && guideTip(view, seen, isReady);
  const close = () => onSheet();
  const acting = {
    ...props,
    onDone: close,
    move: (line: string) => {
      dropHint();
      return props.move(line);
    },
  };

  return (
    <div class="dock">
      {tip && <Tip onClose={hint && dropHint}>{tip}</Tip>}
      {playing && !sheet && <Grabs {...acting} />}
      <div class="dock-row">
        {PILES.map((pile) => (
          <OwnSlip key={pile} view={view} pile={pile} open={replay} onPeek={() => setSeen([...seen, pile])} />
        ))}
        {playing && hintButton}
      </div>
      {playing ? (
        <div class="dock-row">
          <Button disabled={frozen} onClick={() => onSheet({ kind: "claim" })}>
            {text().sheets.claim}
          </Button>
          {view.weapon ? (
            <Button
              kind="primary"
              disabled={frozen}
              onClick={() => onSheet({ kind: "offer", shares: offeredShares(hint) })}
            >
              {text().sheets.offer}
            </Button>
          ) : (
            <Button kind="primary" disabled={frozen || isReady} onClick={props.ready}>
              {isReady ? text().ready : text().doneTalking}
            </Button>
          )}
          {view.weapon && weaponsInPlay(view).length > 0 && (
            <Button disabled={frozen || livingSeats(view).length < 2} onClick={() => onSheet({ kind: "attack" })}>
              {text().sheets.attack}
            </Button>
          )}
        </div>
      ) : (
        !replay && <p class="dock-note">{text().youAreOut}</p>
      )}
      {playing && sheet && (
        <Dialog title={text().sheets[sheet.kind]} onClose={close}>
          <Grabs {...acting} />
          {sheet.kind === "claim" && <Claims {...acting} />}
          {sheet.kind === "offer" && <OfferEditor {...acting} start={sheet.shares} />}
          {sheet.kind === "attack" && <Attack {...acting} />}
        </Dialog>
      )}
    </div>
  );
}
