// What one player does in the middle: first their name, then the sheet that they would have on a phone of their own.
import { useState } from "preact/hooks";
import { Names } from "../../../device/buttons";
import type { SharedProps } from "../../../device/screens";
import { text as deviceText } from "../../../device/text";
import { Button } from "../../../ui/Button";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import { namesOf } from "../../common/screen";
import { Attack } from "../Attack";
import { Claims } from "../Claims";
import { sharesSentence } from "../news";
import { OfferEditor } from "../OfferEditor";
import type { RobberyView, Weapon } from "../schema";
import { Phrases } from "../Statements";
import { story, text as gameText } from "../text";
import { livingSeats, PILES } from "../view";
import { text } from "./text";

export type Deed = "look" | "claim" | "offer" | "talk" | "attack";

/** `seat` is missing until somebody has given their name. An offer starts from its `shares`. */
export type Sheet = { seat?: number } & (
  | { kind: Deed; shares?: number[] }
  | { kind: "back"; offer: number }
  | { kind: "grab"; weapon: Weapon }
  | { kind: "confirm"; seat: number; move: string; what: string }
);

type Props = SharedProps<RobberyView> & { onSheet: (sheet?: Sheet) => void };

export const takers = ({ people, device }: SharedProps, weapon: Weapon) =>
  people.filter((seat) => device.moves[seat - 1]?.includes(`take ${weapon}`));

function Grab(props: Props & { weapon: Weapon }) {
  const { players, frozen, weapon, moveFor, onSheet } = props;
  const [chosen, setChosen] = useState<number[]>([]);
  const title = gameText().grab(story()[`the_${weapon}`]);
  const toggle = (seat: number) =>
    setChosen(chosen.includes(seat) ? chosen.filter((other) => other !== seat) : [...chosen, seat]);
  const grab = () => moveFor(chosen, `take ${weapon}`).then(() => onSheet());
  return (
    <Dialog title={title} onClose={onSheet}>
      <p class="hint">{text().whoCalled}</p>
      <Names players={players} seats={takers(props, weapon)} chosen={chosen} onPick={toggle} />
      <Button kind="danger" disabled={frozen || chosen.length === 0} onClick={grab}>
        {title}
      </Button>
    </Dialog>
  );
}

/** It stays open, so that all can add their names in a row. A bot may replace the offer meanwhile, which closes it. */
function Backing({ view, players, people, id, moveFor, onSheet }: Props & { id: number }) {
  const offer = view.offers.find((each) => each.id === id);
  if (!offer) return null;
  const toggle = (seat: number) => {
    if (offer.backers.includes(seat)) return moveFor([seat], "unback");
    if (offer.backers.length + 1 < livingSeats(view).length) return moveFor([seat], `back ${id}`);
    return onSheet({ kind: "confirm", seat, move: `back ${id}`, what: text().endsTheGame });
  };
  return (
    <Dialog title={text().whoBacks(id)} onClose={onSheet}>
      <p>{sharesSentence(view, offer.shares, namesOf(players))}</p>
      <Names players={players} seats={people} chosen={offer.backers} onPick={toggle} />
      <p class="hint">{text().backingWhy}</p>
    </Dialog>
  );
}

function Talk(props: Props & { onDone: () => void }) {
  const { view, players } = props;
  const others = livingSeats(view).filter((seat) => seat !== view.seat);
  const [target, setTarget] = useState(String(others[0]));
  const options = Object.fromEntries(others.map((seat) => [seat, namesOf(players)(seat)]));
  return (
    <>
      <Choice label={text().toWhom} value={target} options={options} onChange={setTarget} />
      <Phrases {...props} target={Number(target)} />
    </>
  );
}

const seenWeapons = (view: RobberyView, seat: number) => view.seats[seat - 1]?.holding ?? [];

/** The table as everybody knows that it stands for this seat. The only weapons in it are those that it openly holds. */
function openView({ view, device }: Props, seat: number): RobberyView {
  const holding = seenWeapons(view, seat);
  const count = (kind: Weapon) => holding.filter((weapon) => weapon === kind).length;
  const options = { ...view.options, guns: count("gun"), knives: count("knife") };
  return { ...view, seat, holding, options, legal: device.moves[seat - 1] ?? [] };
}

function OwnSheet(props: Props & { kind: Exclude<Deed, "look">; seat: number; shares?: number[] }) {
  const { players, kind, seat, shares, moveFor, pass, onSheet } = props;
  const t = gameText();
  // A slip that is shown for somebody else can't be hidden again.
  const move = async (line: string) => {
    const pile = PILES.find((pile) => line === `show ${pile}`);
    if (pile) onSheet({ kind: "confirm", seat, move: line, what: `${t.show[pile]}.` });
    return !pile && moveFor([seat], line);
  };
  const acting = { ...props, view: openView(props, seat), move, onDone: () => onSheet() };
  const title = kind === "talk" ? text().speak : t.sheets[kind];
  return (
    <Dialog title={`${namesOf(players)(seat)}: ${title}`} onClose={onSheet}>
      {kind === "claim" && <Claims {...acting} />}
      {kind === "offer" && <OfferEditor {...acting} start={shares} />}
      {kind === "talk" && <Talk {...acting} />}
      {kind === "attack" && (
        <>
          <Attack {...acting} />
          <Button icon="lock" onClick={() => pass(seat)}>
            {text().behindCover}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function DeedSheet(props: Props & { sheet: Sheet }) {
  const { view, players, people, sheet, moveFor, pass, onSheet } = props;
  if (sheet.kind === "grab") return <Grab {...props} weapon={sheet.weapon} />;
  if (sheet.kind === "back") return <Backing {...props} id={sheet.offer} />;
  if (sheet.kind === "confirm") {
    const name = namesOf(players)(sheet.seat);
    const confirm = () => void moveFor([sheet.seat], sheet.move);
    return (
      <Confirm title={name} action={deviceText().iAm(name)} onClose={onSheet} onConfirm={confirm}>
        <p>{sheet.what}</p>
        <p class="hint">{text().onlyYou(name)}</p>
      </Confirm>
    );
  }
  const { kind, seat, shares } = sheet;
  if (seat && kind !== "look") return <OwnSheet {...props} kind={kind} seat={seat} shares={shares} />;

  const needsCover = (seat: number) => kind === "look" || (kind === "attack" && seenWeapons(view, seat).length === 0);
  const pick = (seat: number) => (needsCover(seat) ? pass(seat) : onSheet({ ...sheet, seat }));
  return (
    <Dialog title={text().who[kind]} onClose={onSheet}>
      <Names players={players} seats={people} onPick={pick} />
      {kind === "attack" && <p class="hint">{text().attackWhy}</p>}
    </Dialog>
  );
}
