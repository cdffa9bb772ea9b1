// The player's choice, always in two steps: touch a card, then press the one button. A second tap on that
// button finds nothing touched, so it can't spill into the next turn.
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Card } from "./cards/Card";
import type { NameOf, ScreenProps } from "../common/screen";
import { MoveButton } from "../common/sending";
import { ShortName } from "../common/ShortName";
import "./hand.css";
import { barsOn, Preview } from "./Preview";
import type { CantWinView, CardId } from "./schema";
import { BarSign } from "./Stacks";
import { cardLabel } from "./story";
import { story, text } from "./text";
import { lootOf, numberOf } from "./view";

export interface Choice {
  key: string;
  move: string;
  /** The button's words. */
  action: string;
  card: CardId;
  /** Written under the card, for a gun's choices. */
  caption?: string;
}

/** A phone has room for six cards side by side, or seven on its side, and for two such rows. */
const layoutOf = (cards: number) =>
  cards > 12 ? "hand-fanned" : classes(cards > 6 && "hand-of-two-rows", cards === 7 && "hand-of-seven");

export const isAiming = (view: CantWinView) => view.legal.includes("hold");

function targets(view: CantWinView, nameOf: NameOf): Choice[] {
  return view.legal.map((move) => {
    const seat = Number(move.split(" ")[1]);
    const card = view.turns[view.turns.length - 1]?.[seat - 1]?.card;
    if (!card) return { key: move, move, card: "gun", action: text().hold, caption: text().hold };
    return {
      key: move,
      move,
      card,
      action: text().shoot(story().owned(nameOf(seat), cardLabel(view, card))),
      caption: nameOf(seat),
    };
  });
}

export function choicesOf(view: CantWinView, nameOf: NameOf): Choice[] {
  if (isAiming(view)) return targets(view, nameOf);
  const verb = view.phase === "discard" ? "discard" : "play";
  return [...view.hand]
    .sort((one, other) => numberOf(view, one) - numberOf(view, other))
    .map((card, index, hand) => ({
      key: `${card}-${index - hand.indexOf(card)}`,
      move: `${verb} ${card}`,
      card,
      action: text()[verb](cardLabel(view, card)),
    }));
}

/** What the button says while it has nothing to play. */
function standing(view: CantWinView): string {
  if (view.legal.length > 0) return text().touchCard;
  if (view.phase === "pick" && view.pick) return text().youPicked(cardLabel(view, view.pick));
  if (view.phase === "discard" && view.discard) return text().youDiscarded(cardLabel(view, view.discard));
  return text().wait;
}

interface Props extends ScreenProps<CantWinView> {
  nameOf: NameOf;
  choices: Choice[];
  touched: Choice | undefined;
  onTouch: (choice: Choice) => void;
  onPlay: (choice: Choice) => void;
  /** Beside the button. */
  tools: ComponentChildren;
}

export function Hand({ view, frozen, replay, sending, nameOf, choices, touched, onTouch, onPlay, tools }: Props) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const onItsWay = touched !== undefined && sending.includes(touched.move);
  const canPlay = ({ move }: Choice) => !frozen && !onItsWay && view.legal.includes(move);
  const playable = touched && canPlay(touched);

  const play = (choice: Choice | undefined) => {
    if (!choice || !canPlay(choice)) return;
    // The card is about to leave the hand, and the button stays.
    form.current?.querySelector("button")?.focus();
    onPlay(choice);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    play(touched);
  };

  // The arrow keys choose by moving, so they can't choose a card that has the focus already, nor the only one.
  const chooseByEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.repeat || touched) return;
    const { type, value } = event.target as HTMLInputElement;
    const only = choices.length === 1 ? choices[0] : undefined;
    const choice = type === "submit" ? only : choices.find(({ move }) => move === value);
    if (!choice) return;
    event.preventDefault();
    onTouch(choice);
    if (only && type === "radio" && !replay) play(only);
  };

  return (
    <form ref={form} class="hand-form" onSubmit={submit} onKeyDown={chooseByEnter}>
      {touched && !touched.caption && (
        <div id={id} class="preview" tabIndex={0}>
          <Preview view={view} card={touched.card} nameOf={nameOf} />
        </div>
      )}
      <div
        class={classes("hand", layoutOf(choices.length))}
        style={{ "--cards": choices.length, "--row": Math.ceil(choices.length / 2) }}
        role="radiogroup"
        aria-label={isAiming(view) ? text().targets : text().hand}
      >
        {choices.map((choice, order) => {
          const barred = choice.caption ? [] : barsOn(view, choice.card);
          return (
            <label
              key={choice.key}
              class={classes("hand-card", barred.length > 0 && "hand-barred")}
              style={{ "--order": order }}
            >
              <input
                type="radio"
                name={id}
                value={choice.move}
                checked={choice === touched}
                aria-describedby={choice === touched && !choice.caption ? id : undefined}
                disabled={onItsWay && choice !== touched}
                onChange={() => onTouch(choice)}
              />
              <Card loot={lootOf(view, choice.card)} />
              {choice.caption && (
                <b class="hand-caption">{choice.move === "hold" ? choice.caption : <ShortName name={choice.caption} />}</b>
              )}
              {barred.length > 0 && (
                <b class="hand-bar one-line">
                  <BarSign /> {barred.map((card) => numberOf(view, card)).join(",")}
                </b>
              )}
            </label>
          );
        })}
      </div>
      {replay ? (
        view.legal.length === 0 && <p class="dock-note">{standing(view)}</p>
      ) : (
        <div class="dock-row">
          <MoveButton type="submit" kind={playable ? "primary" : undefined} disabled={!playable} sending={onItsWay}>
            {playable ? touched.action : standing(view)}
          </MoveButton>
          {tools}
        </div>
      )}
    </form>
  );
}
