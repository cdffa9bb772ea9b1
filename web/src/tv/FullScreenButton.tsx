import { text } from "../room/text";
import { Button } from "../ui/Button";

const toggle = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

export const FullScreenButton = () =>
  document.fullscreenEnabled ? (
    <Button kind="quiet" icon="fullScreen" label={text().fullScreen} onClick={toggle} />
  ) : null;
