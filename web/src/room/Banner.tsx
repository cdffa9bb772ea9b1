import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";

interface Props {
  icon: IconName;
  words: string;
  /** On a phone, the buttons go below the words. */
  wordy?: boolean;
  children?: ComponentChildren;
}

export const Banner = ({ icon, words, wordy, children }: Props) => (
  <div class={classes("banner", wordy && "wordy")}>
    <Icon name={icon} />
    <p>{words}</p>
    {children}
  </div>
);
