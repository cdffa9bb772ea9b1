import { useEffect } from "preact/hooks";
import { number } from "../../i18n/format";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { Verdict } from "../common/Headline";
import { PlayerName } from "../common/PlayerName";
import { namesOf, type ScreenProps } from "../common/screen";
import { useSound } from "../common/sound";
import { text as commonText } from "../text";
import { text } from "./text";
import type { RobberyView } from "./view";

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

export function Result({ view, players }: Props) {
  const won = view.winners.length > 0;
  const title = won ? text().wins(view.winners.map(namesOf(players))) : commonText().nobodyWins;
  useSound(won ? "win" : "trombone", true);
  useEffect(() => announce(`${title} ${remark(view)}`), []);
  return <Verdict won={won} title={title} remark={remark(view)} />;
}

/** Where every unit of the pot went. */
export function Ledger({ view, players }: Props) {
  const shares = agreedShares(view);
  const { ledger } = text();
  return (
    <table class="ledger">
      <thead>
        <tr>{[ledger.who, ledger.share, ledger.kept, ledger.refund].map((heading) => <th scope="col">{heading}</th>)}</tr>
      </thead>
      <tbody>
        {view.seats.map(({ kept = 0, refund = 0 }, index) => (
          <tr key={index}>
            <th scope="row"><PlayerName seat={index + 1} player={players[index]} own={index + 1 === view.seat} /></th>
            <td>{view.winners.includes(index + 1) && <Icon name="crown" />} {shares ? number(shares[index] ?? 0) : "–"}</td>
            <td>{kept > 0 ? <b class="banknote">{number(kept)}</b> : "–"}</td>
            <td>{number(refund)}</td>
          </tr>
        ))}
        {view.bank_refund ? <tr><th scope="row">{ledger.bank}</th><td>–</td><td>–</td><td>{number(view.bank_refund)}</td></tr> : null}
      </tbody>
    </table>
  );
}
