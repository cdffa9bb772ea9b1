import { useEffect, useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { drawingOf } from "./drawings";
import type { RobberyView, Slip } from "./schema";
import { text } from "./text";
import type { Pile } from "./view";

const PEEK_MS = 4000;

export const SlipArt = ({ slip }: { slip: Slip }) => <Art name={drawingOf(slip)} />;

/** A slip that everybody has seen. */
export const OpenSlip = ({ slip }: { slip: Slip }) => (
  <span class="slip">
    <SlipArt slip={slip} />
    <span class="one-line">{text().slips[slip]}</span>
  </span>
);

function weaponNote(view: RobberyView): string | undefined {
  if (view.weapon !== "gun" && view.weapon !== "knife") return undefined;
  if (view.secret) return text().stillSecret;
  return view.holding.includes(view.weapon) ? text().known : text().lost;
}

/** The player's own slip. Until it is pressed, nothing of what it says is in the page, and it covers itself again. */
export function OwnSlip({
  view,
  pile,
  open,
  onPeek,
}: {
  view: RobberyView;
  pile: Pile;
  open?: boolean;
  onPeek: () => void;
}) {
  const [peeking, setPeeking] = useState(false);
  const slip = view[pile];
  const note = pile === "weapon" ? weaponNote(view) : undefined;

  useEffect(() => {
    if (!peeking) return;
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [peeking]);

  if (!slip)
    return (
      <span class="own-slip own-slip-undrawn">
        {text().piles[pile]}
        <small>{text().notDrawn}</small>
      </span>
    );
  const face = (
    <>
      <SlipArt slip={slip} />
      <span>
        {text().slips[slip]}
        <small>{note}</small>
      </span>
    </>
  );
  if (open) return <span class="own-slip slip">{face}</span>;

  const press = () => {
    if (!peeking) announce(`${text().piles[pile]}: ${text().slips[slip]}. ${note ?? ""}`);
    setPeeking(!peeking);
    onPeek();
  };
  return (
    <button
      type="button"
      class={classes("own-slip slip", !peeking && "slip-covered")}
      aria-expanded={peeking}
      onClick={press}
    >
      {peeking ? (
        face
      ) : (
        <>
          <Icon name="eye" />
          <span>
            {text().piles[pile]}
            <small>{text().pressToLook}</small>
          </span>
        </>
      )}
    </button>
  );
}
