import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { ScreenProps } from "../common/screen";
import type { RobberyView } from "./schema";
import { SlipArt } from "./Slip";
import { text } from "./text";
import { PILES, SLIPS } from "./view";

/** Claiming and showing. It looks the same whatever the slips say. */
export function Claims({ view, frozen, move, onDone }: ScreenProps<RobberyView> & { onDone: () => void }) {
  const armsDrawn = view.phase !== "job_talk";
  const offer = (line: string) => ({
    disabled: frozen || !view.legal.includes(line),
    onClick: () => {
      onDone();
      void move(line);
    },
  });
  return (
    <>
      <p class="hint">
        {text().claimRules} {armsDrawn && text().claimEndsSecret}
      </p>
      {PILES.filter((pile) => pile === "job" || armsDrawn).map((pile) => (
        <fieldset key={pile} class="field claims">
          <legend>{text().claimAbout[pile]}</legend>
          <div class="row spread">
            {SLIPS[pile].map((slip) => (
              <Button {...offer(`claim ${slip}`)}>
                <span class="weapon">
                  <SlipArt slip={slip} />
                </span>
                {text().slips[slip]}
              </Button>
            ))}
          </div>
          <Button {...offer(`show ${pile}`)}>
            <Icon name="eye" />
            {text().show[pile]}
          </Button>
        </fieldset>
      ))}
    </>
  );
}
