import { useState } from "preact/hooks";
import { site } from "../app/site";
import { text as appText } from "../app/text";
import { command } from "../link/command";
import { GameButtons, type Item, ItemDialog, type MenuProps, OtherScreens } from "../room/Menu";
import { text as roomText } from "../room/text";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/fields";
import { Players } from "./Crew";

/** What is left of a room's menu when nobody joins, chats or leaves. */
export function DeviceMenu(props: MenuProps) {
  const t = roomText();
  const { session, state, onClose } = props;
  const [item, setItem] = useState<Item>();
  if (item) return <ItemDialog {...props} item={item} />;
  return (
    <Dialog title={t.menu} onClose={onClose}>
      <div class="menu-grid">
        <GameButtons {...props} onItem={setItem} />
        {!site && <OtherScreens {...props} onItem={setItem} />}
      </div>
      {state.view && <Players {...props} />}
      <Toggle
        label={appText().gentle}
        value={state.room.gentle}
        onChange={(gentle) => void command(session, { type: "settings", gentle })}
      />
    </Dialog>
  );
}
