// The decks of this browser: choosing one, naming it, starting another and deleting it.
import { useState } from "preact/hooks";
import type { Refusal } from "../../../app/api";
import { useStore } from "../../../app/store";
import { explain } from "../../../refusals";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Input, Select } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { deckNames, nameOf } from "../decks";
import { decks, deleteDeck, type Draft, newRow, openDeck, rename, startDeck } from "./draft";
import { bring } from "./reading";
import { text } from "./text";

const LEAST_CARDS = 6;
const LONGEST_NAME = 60;

export function startBlank(): void {
  const rows = Array.from({ length: LEAST_CARDS }, (_, i) => newRow({ number: String(i + 1), name: "", rule: "" }));
  startDeck(deckNames().mine, { rows });
}

/** False after telling the designer why not. */
export const startBuiltIn = (name: "shipped" | "patterns") =>
  bring(name).then(
    (brought) => (startDeck(text().copyOf(deckNames()[name]), brought), true),
    (refusal: Refusal) => (toast(explain(refusal), "refusal"), false),
  );

export async function openSomeDeck(): Promise<void> {
  if (!openDeck() && !(await startBuiltIn("shipped"))) startBlank();
}

export function Shelf({ deck }: { deck: Draft }) {
  const t = text();
  const saved = useStore(decks);
  const [deleting, setDeleting] = useState(false);
  const isSaved = saved.some(({ id }) => id === deck.id);
  const options = Object.fromEntries([...saved, deck].map((each) => [each.id, nameOf(each)]));
  const remove = () => {
    deleteDeck(deck.id);
    if (!openDeck()) startBlank();
  };
  return (
    <div class="editor-shelf">
      <Select label={t.decks} value={deck.id} options={options} onChange={openDeck} />
      <Input label={t.deckName} value={deck.name} placeholder={deckNames().mine} maxLength={LONGEST_NAME} onChange={rename} />
      <Button kind="quiet" icon="close" label={t.deleteDeck} disabled={!isSaved} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm title={t.deleteTitle(nameOf(deck))} action={t.deleteDeck} onConfirm={remove} onClose={() => setDeleting(false)}>
          <p>{t.deleteWhy}</p>
        </Confirm>
      )}
    </div>
  );
}
