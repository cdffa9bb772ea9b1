// What a learner is told: the guide's tips in a first game, and a hint on request.
import { useEffect, useState } from "preact/hooks";
import type { Hint } from "../../link/protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { text } from "../text";
import type { ScreenProps } from "./screen";

interface TipProps {
  children: string;
  onClose?: () => void;
  onNext?: () => void;
}

/** Said aloud once, when it appears. */
export function Tip({ children, onClose, onNext }: TipProps) {
  useEffect(() => announce(children), [children]);
  return (
    <div class="tip">
      <Icon name="hint" />
      <p>{children}</p>
      {onClose && <Button kind="quiet" icon="close" label={text().closeTip} onClick={onClose} />}
      {onNext && (
        <Button kind="primary" onClick={onNext}>
          {text().nextTip}
        </Button>
      )}
    </div>
  );
}

/** The hint that was last asked for, until the question changes or it is dropped, and the button that asks. */
export function useHint({ view, hint: ask, frozen }: ScreenProps, onHint?: (hint: Hint) => void) {
  const [given, setGiven] = useState<{ hint: Hint; decision: number }>();
  const askForHint = async () => {
    const hint = (await ask?.()) as Hint | undefined;
    if (!hint) return;
    setGiven({ hint, decision: view.decision });
    onHint?.(hint);
  };
  return {
    hint: given?.decision === view.decision ? given.hint : undefined,
    dropHint: () => setGiven(undefined),
    hintButton: ask && (
      <Button
        icon="hint"
        label={text().hint}
        disabled={frozen || view.legal.length === 0}
        onClick={() => void askForHint()}
      />
    ),
  };
}
