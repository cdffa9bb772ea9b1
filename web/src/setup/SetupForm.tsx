import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../app/api";
import { aboutGame, gameNamed, GAMES } from "../games";
import { number } from "../i18n/format";
import type { Card, Options, Refused } from "../link/protocol";
import { explain } from "../refusals";
import { Button } from "../ui/Button";
import { Choice, Select } from "../ui/fields";
import { Form } from "../ui/Form";
import { toast } from "../ui/notices";
import { type Field, fieldsOf, isBasic, useDescribed, usualOptions } from "./described";
import { OptionField } from "./OptionField";
import { text } from "./text";

export interface Setup {
  game: string;
  options: Options;
  /** Without it, a room keeps the deck that it has. */
  deck?: Card[] | string | null;
}

interface Props {
  start: Setup;
  /** The button's words. */
  action: string;
  /** Gives the server's refusal, if there is one. */
  onSubmit: (setup: Setup) => Promise<Refused | undefined>;
  /** The room has a deck of its own, which it may keep. */
  hasOwnDeck?: boolean;
}

const OWN_DECK = "own";

/** The server's refusal in the player's language, if it blames this field. */
export function problemWith({ key, sameForAll }: Field, game: string, refused?: Refused): string | undefined {
  if (!refused?.option || ![key, sameForAll].includes(refused.option)) return undefined;
  const problems: Record<string, (least: string, most: string) => string> = {
    ...text().problems,
    ...aboutGame(game).problems,
  };
  const { problem = "", least = 0, most = 0 } = refused;
  return problems[problem]?.(number(least), number(most)) ?? text().otherProblem;
}

/** Chooses a game and its options. What is wrong with an option is said beside its field. */
export function SetupForm({ start, action, onSubmit, hasOwnDeck }: Props) {
  const [{ game, options, refused }, setSetup] = useState<Setup & { refused?: Refused }>(start);
  const described = useDescribed(game);
  const [deckId, setDeckId] = useState(hasOwnDeck ? OWN_DECK : undefined);
  const offers = gameNamed(game).decks?.() ?? [];
  const decks = Object.fromEntries([...(hasOwnDeck ? [{ id: OWN_DECK, name: text().keepDeck }] : []), ...offers].map(({ id, name }) => [id, name]));
  const folded = useRef<HTMLDetailsElement>(null);

  /** False if no field has a fault. */
  const showFault = () => {
    const field = folded.current?.querySelector<HTMLElement>("[aria-invalid]");
    if (field) folded.current?.setAttribute("open", "");
    field?.focus();
    return Boolean(field);
  };
  useLayoutEffect(() => {
    if (refused && !showFault()) toast(explain(refused), "refusal");
  }, [refused]);

  const submit = async () => {
    if (showFault()) return;
    const withDeck = async () => onSubmit({ game, options, deck: await offers.find(({ id }) => id === deckId)?.cards() });
    const refused = await withDeck().catch((refusal: Refusal) => refusal);
    setSetup((setup) => ({ ...setup, refused }));
  };
  const draw = (field: Field) => (
    <OptionField
      key={`${game} ${field.key}`}
      field={field}
      options={options}
      error={problemWith(field, game, refused)}
      onChange={(options) => setSetup({ game, options })}
    />
  );
  const fields = described ? fieldsOf(described, options) : [];
  const houseRules = fields.filter((field) => !isBasic(field));
  const numbers = houseRules.filter(({ kind }) => kind === "number");

  return (
    <Form onSubmit={submit}>
      <Choice
        label={text().game}
        hint={aboutGame(game).pitch}
        options={Object.fromEntries(GAMES.map(({ id, about }) => [id, about().title]))}
        value={game}
        onChange={(game) => setSetup({ game, options: usualOptions(game) })}
      />
      {fields.filter(isBasic).map(draw)}
      {offers[0] && <Select label={text().deck} options={decks} value={deckId ?? offers[0].id} onChange={setDeckId} />}
      {houseRules.length > 0 && (
        <details ref={folded}>
          <summary>{text().moreOptions}</summary>
          <div class="stack">
            {numbers.length > 0 && <div class="setup-amounts">{numbers.map(draw)}</div>}
            {houseRules.filter((field) => !numbers.includes(field)).map(draw)}
          </div>
        </details>
      )}
      <Button type="submit" kind="primary" class="large">
        {action}
      </Button>
    </Form>
  );
}
