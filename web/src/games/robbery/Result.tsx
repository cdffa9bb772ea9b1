import { number } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import { Verdict } from "../common/Headline";
import { PlayerName } from "../common/PlayerName";
import { type NameOf, namesOf, type ScreenProps, winnersSentence } from "../common/screen";
import type { RobberyView } from "./schema";
import { text } from "./text";

type Props = ScreenProps<RobberyView>;

const agreedShares = (view: RobberyView) => view.offers.find(({ id }) => id === view.deal)?.shares;

function remark(view: RobberyView): string {
  const { endings } = text();
  const [winner] = view.winners;
  if (!view.deal) return endings.time;
  if (!winner) return agreedShares(view)?.some((share) => share > 0) ? endings.tie : endings.empty;
  if (view.options.payout === "returned") return endings.returned;
  return endings.kept(number(view.seats[winner - 1]?.kept ?? 0), view.winners.length);
}

function title({ winners, players }: RobberyView, nameOf: NameOf): string {
  return winners.length === players ? text().everybodyWins : winnersSentence(winners.map(nameOf));
}

export const verdictSentence = (view: RobberyView, nameOf: NameOf) => `${title(view, nameOf)} ${remark(view)}`;

export const Result = ({ view, players, pacing }: Props) => (
  <Verdict
    won={view.winners.length > 0}
    title={title(view, namesOf(players))}
    remark={remark(view)}
    onShown={pacing?.onResult}
  />
);

/** Where every unit of the pot went. */
export function Ledger({ view, players }: Props) {
  const shares = agreedShares(view);
  const { ledger } = text();
  return (
    <table class="ledger">
      <thead>
        <tr>
          {[ledger.who, ledger.share, ledger.kept, ledger.refund].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.seats.map(({ kept = 0, refund = 0 }, index) => (
          <tr key={index}>
            <th scope="row">
              <PlayerName seat={index + 1} player={players[index]} own={index + 1 === view.seat} />
            </th>
            <td>
              {view.winners.includes(index + 1) && <Icon name="crown" />} {shares ? number(shares[index] ?? 0) : "–"}
            </td>
            <td>{kept > 0 ? <b class="banknote">{number(kept)}</b> : "–"}</td>
            <td>{number(refund)}</td>
          </tr>
        ))}
        {view.bank_refund ? (
          <tr>
            <th scope="row">{ledger.bank}</th>
            <td>–</td>
            <td>–</td>
            <td>{number(view.bank_refund)}</td>
          </tr>
        ) : null}
      </tbody>
    </table>
  );
}
