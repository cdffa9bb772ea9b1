import { RoomSwitches } from "../room/RoomSwitches";
import { Dialog } from "../ui/Dialog";
import type { ClassProps } from "./Teacher";
import { text } from "./text";

type DialogProps = ClassProps & { onClose: () => void };

export const SettingsDialog = ({ session, lesson, onClose }: DialogProps) => (
  <Dialog title={text().settings} onClose={onClose}>
    <RoomSwitches session={session} settings={lesson} />
  </Dialog>
);
