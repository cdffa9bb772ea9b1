import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { number } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { type NameOf, namesOf, type ScreenProps, waitingSentence } from "../common/screen";
import { MoveButton } from "../common/sending";
import { ShortName } from "../common/ShortName";
import { useSettled } from "../common/useSettled";
import type { Offer, RobberyView } from "./schema";
import { text } from "./text";
import { livingSeats, signed } from "./view";

export interface OffersProps extends ScreenProps<RobberyView> {
  /** For a device that several people share. `title` is the id of the offer's heading. */
  offerButtons?: (offer: Offer, title: string) => ComponentChildren;
}

type Props = OffersProps & { onCounter: (shares: number[]) => void };

const MOST_ON_TV = 5;
const MOST_SHARES_ON_TV = 18;

export const whatWins = ({ options }: RobberyView) =>
  options.payout === "returned"
    ? text().largestWinsHonour
    : options.payout === "shares"
      ? text().largestWinsAllKeep
      : text().largestWins;

function outcome(view: RobberyView, { winners, shares, nets, even }: Offer, nameOf: NameOf): string {
  const [winner] = winners;
  if (even) return text().wouldBreakEven;
  if (!winner) return text().nobodyWouldWin;
  const names =
    winners.length > 2 && winners.length === livingSeats(view).length ? [text().everybody] : winners.map(nameOf);
  if (view.options.payout === "returned") return text().wouldWin(names);
  const net = nets[winner - 1] ?? 0;
  const gain = winners.every((seat) => nets[seat - 1] === net) ? `, ${text().net} ${signed(net)}` : "";
  return text().wouldKeep(names, number(shares[winner - 1] ?? 0)) + gain;
}

/** Each share as a wad of notes, with a tick for a backer, a crown for who would win, and what it comes to, net. */
function Shares({ view, offer, nameOf }: { view: RobberyView; offer: Offer; nameOf: NameOf }) {
  const largest = Math.max(1, ...offer.shares);
  return (
    <ul class="shares" style={{ "--digits": number(Math.max(largest, ...offer.nets.map(Math.abs))).length }}>
      {livingSeats(view).map((seat) => {
        const share = offer.shares[seat - 1] ?? 0;
        const backs = offer.backers.includes(seat);
        return (
          <li key={seat} class={classes(backs && "share-backed", seat === view.seat && "share-own")}>
            <span class="share-name">
              {backs && <Icon name="check" />}
              <ShortName name={nameOf(seat)} />
            </span>
            <span class="share-net">
              {text().net} {signed(offer.nets[seat - 1] ?? 0)}
            </span>
            <span class="wad" style={{ "--part": share / largest }} />
            <b>
              {!offer.even && offer.winners.includes(seat) && <Icon name="crown" />}
              {number(share)}
            </b>
            {backs && <span class="sr-only">{text().backs(offer.id)}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function OfferCard({
  view,
  players,
  offer,
  place,
  brief,
  frozen,
  replay,
  sending,
  move,
  onCounter,
  offerButtons,
}: Props & { offer: Offer; place: number; brief: boolean }) {
  const nameOf = namesOf(players);
  const mine = offer.backers.includes(view.seat);
  const playing = view.seats[view.seat - 1]?.alive && !replay;
  const settled = useSettled(`${offer.id} ${place} ${mine}`);
  const backing = mine ? "unback" : `back ${offer.id}`;
  const title = useId();
  return (
    <li class={classes("offer", mine && "offer-backed")} style={{ order: place }}>
      <div class="offer-head">
        <div>
          <h3 id={title}>
            {text().offerBy(offer.id)}
            <ShortName name={nameOf(offer.by)} />
          </h3>
          <b>
            <Icon name="check" /> {text().backers(offer.backers.length, livingSeats(view).length)}
          </b>
        </div>
        {offerButtons?.(offer, title)}
        {playing && (
          <>
            <Button kind="quiet" aria-describedby={title} disabled={frozen} onClick={() => onCounter(offer.shares)}>
              {text().counter}
            </Button>
            <MoveButton
              kind={mine ? undefined : "primary"}
              aria-describedby={title}
              disabled={frozen || !settled || !view.legal.includes(backing)}
              sending={sending.includes(backing)}
              onClick={() => void move(backing)}
            >
              {mine ? text().unback : text().back}
            </MoveButton>
          </>
        )}
      </div>
      {!brief && <Shares view={view} offer={offer} nameOf={nameOf} />}
      <p class="offer-outcome">{outcome(view, offer, nameOf)}</p>
    </li>
  );
}

/** The best backed offer is shown first. In the page they stand by author, since an element that moves loses the focus. */
export function Offers(props: Props) {
  const { view, waiting, tv } = props;
  const ranked = [...view.offers].sort((one, other) => other.backers.length - one.backers.length || other.id - one.id);
  const shown = ranked.slice(0, tv ? MOST_ON_TV : undefined).sort((one, other) => one.by - other.by);
  const inFull = tv ? Math.floor(MOST_SHARES_ON_TV / livingSeats(view).length) : Infinity;

  if (shown.length === 0)
    return (
      <p class="offers-none">
        {view.seats.every(({ alive }) => alive) ? `${text().noOffers} ${whatWins(view)}` : text().offersCleared}
      </p>
    );
  return (
    <>
      <ul class="offers" aria-label={text().offers}>
        {shown.map((offer) => {
          const place = ranked.indexOf(offer);
          return <OfferCard key={offer.by} {...props} offer={offer} place={place} brief={place >= inFull} />;
        })}
      </ul>
      {waiting.length > 0 && <p class="muted">{waitingSentence(props)}</p>}
    </>
  );
}
