// Threats, promises and accusations. They name no weapon, so all of this looks the same for the armed and the unarmed.
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { NameOf, ScreenProps } from "../common/screen";
import { ShortName } from "../common/ShortName";
import type { RobberySeat, RobberyView } from "./schema";
import { text } from "./text";

type Props = ScreenProps<RobberyView>;

const STATEMENTS = [
  { verb: "threaten", key: "threatens", icon: "warning" },
  { verb: "promise", key: "promises", icon: "heart" },
  { verb: "accuse", key: "accuses", icon: "eye" },
] as const;

const isTalking = ({ options, phase }: RobberyView) => options.talk === true && (phase === "talks" || phase === "coin");

export const maySpeak = ({ view, replay }: Props) => isTalking(view) && !replay && view.seats[view.seat - 1]?.alive;

/** On a chair: whom its player's standing statements are about. */
export function Said({ seat, nameOf }: { seat: RobberySeat; nameOf: NameOf }) {
  const standing = STATEMENTS.filter(({ key }) => seat[key]);
  if (standing.length === 0) return null;
  return (
    <span class="statements">
      {standing.map(({ key, icon }) => (
        <span key={`${key} ${seat[key]}`} class={`said said-${key}`}>
          <Icon name={icon} />
          <span class="sr-only">{text().says[key]} </span>
          <ShortName name={nameOf(seat[key])} />
        </span>
      ))}
    </span>
  );
}

/** What the signs on the chairs mean. */
export function TalkKey(props: Props) {
  if (!isTalking(props.view)) return null;
  return (
    <p class="talk-key">
      {maySpeak(props) && <span>{text().tapAChair}</span>}
      {STATEMENTS.map(({ key, icon }) => (
        <span key={key} class={`said said-${key}`} aria-hidden="true">
          <Icon name={icon} />
          {text().says[key]}
        </span>
      ))}
    </p>
  );
}

export function Phrases({ view, frozen, move, target, onDone }: Props & { target: number; onDone: () => void }) {
  const own = view.seats[view.seat - 1];
  return (
    <>
      <p class="hint">{view.seats[target - 1]?.alive ? text().talkRules : text().targetIsOut}</p>
      {STATEMENTS.map(({ verb, key, icon }) => (
        <Button
          key={verb}
          class="phrase"
          icon={icon}
          disabled={frozen || !view.legal.includes(`${verb} ${target}`)}
          onClick={() => {
            onDone();
            return move(`${verb} ${target}`);
          }}
        >
          <span>
            {text().phrases[verb].kind} {own?.[key] === target && text().saidAlready}
            <small>{text().quoted(text().phrases[verb].words)}</small>
          </span>
        </Button>
      ))}
    </>
  );
}
