// All that a player can do. Nothing here may differ between an armed and an unarmed player until it is pressed.
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Tip, useHint } from "../common/Advice";
import { namesOf, type ScreenProps } from "../common/screen";
import { hasVerb, MoveButton } from "../common/sending";
import { hintSentence, offeredShares } from "./advice";
import { Attack } from "./Attack";
import { Claims } from "./Claims";
import { guideTip, type Lesson } from "./guide";
import { OfferEditor } from "./OfferEditor";
import type { RobberyView } from "./schema";
import { OwnSlip, SlipArt } from "./Slip";
import { Phrases } from "./Statements";
import { story, text } from "./text";
import { livingSeats, type Pile, PILES, weaponsInPlay } from "./view";

/** An offer starts from its `shares`. */
export type Sheet =
  | { kind: "claim" | "attack" }
  | { kind: "offer"; shares: number[] | undefined }
  | { kind: "talk"; target: number };

type Props = ScreenProps<RobberyView>;

function Grabs({ view, frozen, sending, move }: Props) {
  const dropped = [...new Set(view.table.map(({ weapon }) => weapon))];
  if (dropped.length === 0 || view.phase !== "talks") return null;
  return (
    <div class="dock-row grabs">
      {dropped.map((weapon) =>
        view.legal.includes(`take ${weapon}`) ? (
          <MoveButton
            key={weapon}
            kind="danger"
            class="grab"
            disabled={frozen}
            sending={sending.includes(`take ${weapon}`)}
            onClick={() => void move(`take ${weapon}`)}
          >
            <span class="weapon">
              <SlipArt slip={weapon} />
            </span>
            {text().grab(story()[`the_${weapon}`])}
          </MoveButton>
        ) : (
          <p class="hint">{text().mayNotTake(story()[`the_${weapon}`])}</p>
        ),
      )}
    </div>
  );
}

interface ControlsProps extends Props {
  lesson: Lesson | undefined;
  sheet: Sheet | undefined;
  onSheet: (sheet?: Sheet) => void;
}

export function Controls(props: ControlsProps) {
  const { view, waiting, frozen, replay, sending, lesson, sheet, onSheet } = props;
  const [seen, setSeen] = useState<Pile[]>([]);
  const { hint, dropHint, hintButton } = useHint(props);
  useEffect(dropHint, [view.seats[view.seat - 1]?.backs]);
  const playing = view.seats[view.seat - 1]?.alive && !replay;
  const isReady = !waiting.includes(view.seat);
  const guidance = props.guided && (lesson?.words ?? guideTip(view, seen, isReady));
  const tip = hint ? hintSentence(view, hint, namesOf(props.players)) : guidance;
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
      {tip && (
        <Tip onClose={hint && dropHint} onNext={hint ? undefined : lesson?.next}>
          {tip}
        </Tip>
      )}
      {playing && !sheet && <Grabs {...acting} />}
      <div class="dock-row">
        {PILES.map((pile) => (
          <OwnSlip key={pile} view={view} pile={pile} open={replay} onPeek={() => setSeen([...seen, pile])} />
        ))}
        {playing && hintButton}
      </div>
      {playing ? (
        <div class="dock-row">
          <MoveButton
            disabled={frozen}
            sending={hasVerb(sending, "claim", "show")}
            onClick={() => onSheet({ kind: "claim" })}
          >
            {text().sheets.claim}
          </MoveButton>
          {view.weapon ? (
            <MoveButton
              kind="primary"
              disabled={frozen}
              sending={hasVerb(sending, "offer")}
              onClick={() => onSheet({ kind: "offer", shares: offeredShares(hint) })}
            >
              {text().sheets.offer}
            </MoveButton>
          ) : (
            <MoveButton
              kind="primary"
              disabled={frozen || isReady}
              sending={sending.includes("ready")}
              onClick={props.ready}
            >
              {isReady ? text().ready : text().doneTalking}
            </MoveButton>
          )}
          {view.weapon && weaponsInPlay(view).length > 0 && (
            <MoveButton
              disabled={frozen || livingSeats(view).length < 2}
              sending={hasVerb(sending, "shoot", "stab")}
              onClick={() => onSheet({ kind: "attack" })}
            >
              {text().sheets.attack}
            </MoveButton>
          )}
        </div>
      ) : (
        !replay && <p class="dock-note">{text().youAreOut}</p>
      )}
      {playing && sheet && (
        <Dialog
          title={sheet.kind === "talk" ? text().speakTo(namesOf(props.players)(sheet.target)) : text().sheets[sheet.kind]}
          onClose={close}
        >
          <Grabs {...acting} />
          {sheet.kind === "claim" && <Claims {...acting} />}
          {sheet.kind === "offer" && <OfferEditor {...acting} start={sheet.shares} />}
          {sheet.kind === "talk" && <Phrases {...acting} target={sheet.target} />}
          {sheet.kind === "attack" && <Attack {...acting} />}
        </Dialog>
      )}
    </div>
  );
}
