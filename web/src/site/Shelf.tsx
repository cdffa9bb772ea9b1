// What the home page has in place of the field for a room's code.
import "./site.css";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../app/router";
import { useStore } from "../app/store";
import { text as appText } from "../app/text";
import { aboutGame } from "../games";
import { list, shownLanguage } from "../i18n/format";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { toast } from "../ui/notices";
import { version } from "./build";
import { canRunEngine } from "./engines";
import { keptVersion } from "./offline";
import type { SavedRoom } from "./saves";
import { saves, tellTabs, useTabNews } from "./tabs";
import { text } from "./text";

const SHOWN_AT_FIRST = 2;

const when = (time: number) =>
  new Date(time).toLocaleString(shownLanguage.value, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

function SavedGame({ room: { code, savedAt, label }, onDeleted }: { room: SavedRoom; onDeleted: () => void }) {
  const t = text();
  const [deleting, setDeleting] = useState(false);
  const title = label ? aboutGame(label.game).title : code;
  const remove = () =>
    saves.delete(code).then(
      () => (tellTabs({ changed: code }), onDeleted()),
      () => toast(t.notDeleted, "refusal"),
    );
  return (
    <li class="panel">
      <Link to={`r/${code}`}>
        <strong>{title}</strong> <span class="badge">{t.phases[label?.phase ?? "lobby"]}</span>
        <small class="hint">
          {when(savedAt)} {label?.names[0] && <bdi>· {list(label.names)}</bdi>}
        </small>
      </Link>
      <Button kind="quiet" icon="close" label={t.deleteNamed(`${title}, ${when(savedAt)}`)} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm title={t.deleteNamed(title)} action={t.delete} onConfirm={remove} onClose={() => setDeleting(false)}>
          <p>{t.deleteWhy}</p>
        </Confirm>
      )}
    </li>
  );
}

function SavedGames() {
  const t = text();
  const [rooms, setRooms] = useState<SavedRoom[] | "blocked">([]);
  const [showsAll, setShowsAll] = useState(false);
  const read = () => void saves.list().then(setRooms, () => setRooms("blocked"));
  useEffect(read, []);
  useTabNews(read);

  if (rooms === "blocked") return <p class="error" role="alert">{t.blocked}</p>;
  if (rooms.length === 0) return null;
  const placeOf = ({ label }: SavedRoom) => (label?.phase === "playing" ? "under way" : label?.names[0] ? "seated" : "empty");
  const ordered = ["under way", "seated", "empty"].flatMap((place) => rooms.filter((room) => placeOf(room) === place));
  return (
    <section class="saved-games" aria-labelledby="saved-games">
      <h2 id="saved-games" class="eyebrow">{t.saved}</h2>
      <ul class="plain">
        {ordered.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((room) => (
          <SavedGame key={room.code} room={room} onDeleted={read} />
        ))}
      </ul>
      {rooms.length > SHOWN_AT_FIRST && (
        <Button kind="quiet" icon={showsAll ? "up" : "down"} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.showFewer : t.showAll(rooms.length)}
        </Button>
      )}
      <details class="hint">
        <summary>{t.howLong}</summary>
        {t.savedWhere}
      </details>
    </section>
  );
}

export function Shelf() {
  const t = text();
  const kept = useStore(keptVersion);
  if (!canRunEngine) return <p class="error" role="alert">{t.refusals.no_engine}</p>;
  return (
    <>
      <p class="shelf-note" role="status">
        {kept && kept !== version ? (
          <>
            {t.updated} <Button kind="primary" onClick={() => location.reload()}>{appText().reload}</Button>
          </>
        ) : (
          <>
            {kept ? t.worksOffline : t.runsHere} <Link to="join">{t.severalPhones}</Link>
          </>
        )}
      </p>
      <SavedGames />
    </>
  );
}
