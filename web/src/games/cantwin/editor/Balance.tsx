// "Balance this deck": the tuner's progress, and then its changes to take or leave.
import { useState } from "preact/hooks";
import { number } from "../../../i18n/format";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Toggle } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { isFilled } from "../decks";
import type { TunedFigures, Tuning } from "../schema";
import { type Change, type Order, useBalancing, withChanges } from "./balancing";
import { change, type Draft, draft } from "./draft";
import { percent } from "./Figures";
import { text } from "./text";

function Outcome({ tuning: { tables: [table], changes, goal_met } }: { tuning: Tuning }) {
  const t = text();
  if (!table?.after.games) return <p>{t.unmeasured}</p>;
  const tell = ({ ratio, nobody, games }: TunedFigures) =>
    t.evenness(ratio === null ? undefined : number(ratio, { maximumFractionDigits: 2 }), percent(nobody / games));
  return (
    <div>
      <p><b>{t.before}</b> {tell(table.before)}</p>
      {changes.length > 0 && <p><b>{t.after}</b> {tell(table.after)}</p>}
      <p class="hint">{t.measured(number(table.after.games), table.players)} {!goal_met && t.goalMissed}</p>
    </div>
  );
}

function Changes({ order, changes, onClose }: { order: Order; changes: Change[]; onClose: () => void }) {
  const t = text();
  const [left, setLeft] = useState<Change[]>([]);
  const taken = changes.filter((each) => !left.includes(each));
  const filled = order.rows.filter(isFilled);
  const apply = () => {
    if (draft.value?.rows !== order.rows) return toast(t.changedMeanwhile, "refusal");
    change({ rows: withChanges(order.rows, taken) });
    onClose();
  };
  return (
    <>
      <ul class="plain editor-changes" aria-label={t.changes}>
        {changes.map((each) => {
          const row = filled[each.place];
          return (
            <li>
              <Toggle
                label={`${[row?.number, row?.name].join(" ").trim()}: ${each.rule}`}
                hint={`${t.was(row?.rule ?? "")} ${row?.text ? t.losesText(row.text) : ""}`}
                value={!left.includes(each)}
                onChange={(take) => setLeft(take ? left.filter((other) => other !== each) : [...left, each])}
              />
            </li>
          );
        })}
      </ul>
      <div class="row spread">
        <Button onClick={onClose}>{t.leaveAll}</Button>
        <Button kind="primary" disabled={taken.length === 0} onClick={apply}>{t.take(taken.length)}</Button>
      </div>
    </>
  );
}

function BalanceDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const t = text();
  const { job, tuning, changes = [], trouble, stop } = useBalancing(order);
  const isRunning = job?.state === "running";
  return (
    <Dialog title={t.balance} onClose={onClose}>
      {trouble && <p class="error" role="alert">{explain(trouble, [], t.refusals)}</p>}
      {!tuning && (job || !trouble) && (
        <>
          <p>{t.balanceLead(order.rows.filter((row) => row.pinned).length)}</p>
          <progress class="editor-progress" max={100} value={job?.percent ?? 0} aria-label={t.balance} />
          <p role="status">{isRunning ? t.searching : t.waiting}</p>
          <Button onClick={isRunning ? stop : onClose}>{t.stop}</Button>
        </>
      )}
      {tuning && (
        <>
          <p role="status"><b>{t.found(changes.length)}</b></p>
          <Outcome tuning={tuning} />
          {changes.length > 0 && <Changes order={order} changes={changes} onClose={onClose} />}
        </>
      )}
    </Dialog>
  );
}

export function Balance({ deck, players, ready }: { deck: Draft; players: number; ready: boolean }) {
  const t = text();
  const [keepKinds, setKeepKinds] = useState(false);
  const [seed, setSeed] = useState(1);
  const [order, setOrder] = useState<Order>();
  const start = () => {
    setOrder({ rows: deck.rows, players, keepKinds, seed });
    setSeed(seed + 1);
  };
  return (
    <>
      <Button icon="settings" disabled={!ready} onClick={start}>{t.balance}</Button>
      <Toggle label={t.keepKinds} hint={t.keepKindsHint} value={keepKinds} onChange={setKeepKinds} />
      {order && <BalanceDialog order={order} onClose={() => setOrder(undefined)} />}
    </>
  );
}
