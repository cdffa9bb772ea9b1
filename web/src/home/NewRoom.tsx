import { api, type Refusal } from "../app/api";
import { navigate } from "../app/router";
import type { RoomCode } from "../link/protocol";
import { usualOptions } from "../setup/described";
import { type Setup, SetupForm } from "../setup/SetupForm";
import { text } from "./text";

/** Opens a room with the chosen options, and goes to its `page`. */
export function NewRoom({ game, page = "" }: { game: string; page?: string }) {
  const open = (setup: Setup) =>
    api<RoomCode>("api/rooms", setup).then(
      ({ code }) => void navigate(`r/${code}${page}`),
      (refusal: Refusal) => refusal,
    );
  return <SetupForm start={{ game, options: usualOptions(game) }} action={text().openRoom} onSubmit={open} />;
}
