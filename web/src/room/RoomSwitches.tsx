import { useState } from "preact/hooks";
import { site } from "../app/site";
import { text as appText } from "../app/text";
import { command } from "../link/command";
import type { RoomSettings } from "../link/protocol";
import type { Session } from "../link/session";
import { text as setupText } from "../setup/text";
import { Select, Toggle } from "../ui/fields";
import { text } from "./text";

const TURN_SECONDS = [0, 15, 30, 45, 60, 120, 300];

/** What a host or a teacher can set at any time. */
export function RoomSwitches({ session, settings }: { session: Session; settings: RoomSettings }) {
  const t = text();
  const [, redraw] = useState({});
  // Drawing again puts back a switch that the room refused to flip.
  const set = (change: Partial<RoomSettings>) =>
    command(session, { type: "settings", ...change }).then(() => redraw({}));
  const lengths = [...TURN_SECONDS, settings.turn_seconds].map(
    (seconds) => [seconds, setupText().duration(seconds)] as const,
  );
  return (
    <>
      <Select
        label={t.turnTimer}
        hint={t.turnTimerWhy}
        options={Object.fromEntries(lengths)}
        value={String(settings.turn_seconds)}
        onChange={(seconds) => set({ turn_seconds: Number(seconds) })}
      />
      <div>
        {!site && (
          <>
            <Toggle label={t.lock} hint={t.lockWhy} value={settings.locked} onChange={(locked) => set({ locked })} />
            <Toggle
              label={t.hideCode}
              hint={t.hideCodeWhy}
              value={settings.hide_code}
              onChange={(hide_code) => set({ hide_code })}
            />
          </>
        )}
        <Toggle label={t.allowChat} value={settings.chat} onChange={(chat) => set({ chat })} />
        <Toggle
          label={appText().gentle}
          hint={t.gentleForAll}
          value={settings.gentle}
          onChange={(gentle) => set({ gentle })}
        />
      </div>
    </>
  );
}
