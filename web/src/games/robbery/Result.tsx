import { number } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import { Verdict } from "../common/Headline";
import { PlayerName } from "../common/PlayerName";
import { type NameOf, namesOf, type ScreenProps, winnersSentence } from "../common/screen";
import type { RobberyView } from "./schema";
import { story, text } from "./text";
import { dealOf, gainers, signed } from "./view";

type Props = ScreenProps<RobberyView>;

function remark(view: RobberyView): string {
  const { endings } = text();
  const [winner] = view.winners;
  if (!view.deal) return endings.time;
  if (!winner) return dealOf(view)?.shares.some((share) => share > 0) ? endings.tie : endings.empty;
  if (dealOf(view)?.even) return endings.even;
  if (view.options.payout === "returned") return endings.returned;
  if (view.options.payout === "shares") return endings.shares;
  return endings.kept(number(view.seats[winner - 1]?.kept ?? 0), view.winners.length);
}

function title(view: RobberyView, nameOf: NameOf): string {
  if (dealOf(view)?.even) return story().even;
  if (view.winners.length < view.players) return winnersSentence(view.winners.map(nameOf));
  return view.seats.every(({ net = 0 }) => net > 0) ? text().everybodyWins : text().everybodyTies;
}

/** Says nothing where nobody's money changed hands. */
export function ownNetSentence({ seats, seat }: RobberyView): string {
  const net = seats[seat - 1]?.net;
  return net !== undefined && seats.some((each) => each.net) ? ` ${text().yourNet(signed(net))}` : "";
}

export const verdictSentence = (view: RobberyView, nameOf: NameOf) => `${title(view, nameOf)} ${remark(view)}`;

export const Result = ({ view, players, pacing }: Props) => (
  <Verdict
    won={view.winners.length > 0}
    even={dealOf(view)?.even}
    title={title(view, namesOf(players))}
    remark={remark(view) + ownNetSentence(view)}
    onShown={pacing?.onResult}
  />
);

/** Where every unit of the pot went. */
export function Ledger({ view, players }: Props) {
  const shares = dealOf(view)?.shares;
  const { ledger } = text();
  return (
    <table class="ledger">
      <thead>
        <tr>
          {[ledger.who, ledger.share, ledger.kept, ledger.refund, ledger.net].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.seats.map(({ kept = 0, refund = 0, net = 0 }, index) => (
          <tr key={index}>
            <th scope="row">
              <PlayerName seat={index + 1} player={players[index]} own={index + 1 === view.seat} />
            </th>
            <td>
              {gainers(view).includes(index + 1) && <Icon name="crown" />} {shares ? number(shares[index] ?? 0) : "–"}
            </td>
            <td>{kept > 0 ? number(kept) : "–"}</td>
            <td>{number(refund)}</td>
            <td>
              <b class={net > 0 ? "banknote" : undefined}>{signed(net)}</b>
            </td>
          </tr>
        ))}
        {view.bank_refund ? (
          <tr>
            <th scope="row">{ledger.bank}</th>
            <td>–</td>
            <td>–</td>
            <td>{number(view.bank_refund)}</td>
            <td>–</td>
          </tr>
        ) : null}
      </tbody>
    </table>
  );
}
