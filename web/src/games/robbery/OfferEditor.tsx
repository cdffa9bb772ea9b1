import { useState } from "preact/hooks";
import { readAmount } from "../../i18n/amounts";
import { number } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { PlayerName } from "../common/PlayerName";
import { type ScreenProps, seatsOf } from "../common/screen";
import { hasVerb, MoveButton } from "../common/sending";
import { whatWins } from "./Offers";
import type { RobberyView } from "./schema";
import { text } from "./text";
import { livingSeats } from "./view";

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

/** What doesn't divide stays in the pot, since one unit more would make its owner the winner. */
function evenShares(view: RobberyView): number[] {
  const living = livingSeats(view);
  return seatsOf(view).map((seat) => (living.includes(seat) ? Math.floor(view.pot / living.length) : 0));
}

/** Dragging past what is left takes from the others, in proportion. */
function dragged(shares: number[], at: number, amount: number, pot: number): number[] {
  const others = sum(shares) - (shares[at] ?? 0);
  const part = others > pot - amount ? (pot - amount) / others : 1;
  return shares.map((share, index) => (index === at ? amount : Math.floor(share * part)));
}

/** `start` are the shares to begin from; an even split if there are none. */
export function OfferEditor({
  view,
  players,
  frozen,
  sending,
  move,
  start,
  onDone,
}: ScreenProps<RobberyView> & { start?: number[]; onDone: () => void }) {
  const [typed, setTyped] = useState(() => (start ?? evenShares(view)).map(String));
  // A drag is measured from where it began, so that dragging back gives the others their money again.
  const [beforeDrag, setBeforeDrag] = useState<{ at: number; shares: number[] }>();
  const living = livingSeats(view);
  const amounts = typed.map((share) => (share.trim() ? readAmount(share) : 0));
  const isAmount = (seat: number) => amounts[seat - 1] !== undefined;
  const shares = seatsOf(view).map((seat) => (living.includes(seat) ? (amounts[seat - 1] ?? 0) : 0));
  const left = view.pot - sum(shares);
  const problem = !living.every(isAmount) ? text().wholeAmounts : left < 0 && text().tooMuch(number(-left));
  const blocked = frozen || Boolean(problem) || !view.legal.includes("offer");

  const drag = (at: number, amount: number) => {
    const before = beforeDrag?.at === at ? beforeDrag : { at, shares };
    setBeforeDrag(before);
    setTyped(dragged(before.shares, at, amount, view.pot).map(String));
  };
  const enter = (fields: string[]) => {
    setBeforeDrag(undefined);
    setTyped(fields);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!blocked && (await move(`offer ${shares.join(" ")}`))) onDone();
  };

  return (
    <form class="offer-editor" style={{ "--digits": String(view.pot).length }} onSubmit={(event) => void submit(event)}>
      <p class="hint">
        {whatWins(view)} {text().ties[view.options.ties]}
      </p>
      {living.map((seat) => {
        const at = seat - 1;
        const label = text().shareOf(players[at]?.name ?? "");
        return (
          <div key={seat} class="share-row">
            <PlayerName seat={seat} player={players[at]} own={seat === view.seat} />
            <input
              type="range"
              tabIndex={-1}
              aria-label={label}
              max={view.pot}
              value={shares[at]}
              onInput={(event) => drag(at, event.currentTarget.valueAsNumber)}
            />
            <input
              inputMode="numeric"
              aria-label={label}
              aria-invalid={!isAmount(seat) || undefined}
              value={typed[at]}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => enter(typed.map((old, index) => (index === at ? event.currentTarget.value : old)))}
            />
          </div>
        );
      })}
      <div class="offer-editor-foot">
        <p class={problem ? "error" : "muted"} role="status">
          {problem || text().leftOver(number(left), number(view.pot))}
        </p>
        <div class="row spread">
          <Button onClick={() => enter(evenShares(view).map(String))}>{text().splitEvenly}</Button>
          <MoveButton type="submit" kind="primary" disabled={blocked} sending={hasVerb(sending, "offer")}>
            {text().sendOffer}
          </MoveButton>
        </div>
      </div>
    </form>
  );
}
