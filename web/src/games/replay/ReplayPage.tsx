import { useState } from "preact/hooks";
import type { Refusal } from "../../app/api";
import { isPassing, useFetched } from "../../app/fetched";
import type { PageProps } from "../../app/routes";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { DeadEnd, Page } from "../../ui/Page";
import { downloadRecord } from "../common/Keepsakes";
import { NotFetched } from "../common/NotFetched";
import { fetchSteps, type Source } from "../common/steps";
import { text } from "../text";
import { Viewer } from "./Viewer";

/** The gist in the player's language, and then the server's English, which has the details. */
function fault({ code, message }: Refusal): string {
  const { recordFaults } = text();
  const move = /^move (\d+)/.exec(message)?.[1];
  const gist = move ? recordFaults.move?.replace("#", move) : (recordFaults[code] ?? recordFaults.other);
  return gist ? `${gist} (${message})` : message;
}

function Upload({ refusal, onRecord }: { refusal: Refusal | undefined; onRecord: (record: Blob) => void }) {
  const choose = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onRecord(file);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  };
  return (
    <>
      <h1>{text().replay}</h1>
      <p>{text().uploadWhy}</p>
      <label class="button primary large replay-upload">
        <Icon name="share" />
        {text().upload}
        <input
          class="sr-only"
          type="file"
          accept=".json,application/json"
          onChange={(event) => choose(event.currentTarget)}
        />
      </label>
      {refusal && (
        <p class="error" role="alert">
          {isPassing(refusal) ? text().fetchingAgain : text().badRecord(fault(refusal))}
        </p>
      )}
    </>
  );
}

/** A kept game, by its id, or with no id a record from a file. */
export function ReplayPage({ params: [gameId] }: PageProps) {
  const [source, setSource] = useState<Source | undefined>(gameId ? { gameId } : undefined);
  const { value: opening, refusal } = useFetched(source && (() => fetchSteps(source, 0, 0)), [source]);
  const game = source && opening && { source, opening };

  if (gameId && refusal && !isPassing(refusal)) return <DeadEnd title={text().noGame} reason={text().noGameWhy} />;
  if (!gameId && !game)
    return (
      <Page title={text().replay} class="narrow">
        <Upload refusal={refusal} onRecord={(record) => setSource({ record })} />
      </Page>
    );
  return (
    <Page
      title={text().replay}
      class="wide replay"
      tools={
        gameId && <Button kind="quiet" icon="download" label={text().download} onClick={() => downloadRecord(gameId)} />
      }
    >
      <h1 class="sr-only">{text().replay}</h1>
      {game ? <Viewer {...game} /> : <NotFetched refusal={refusal} />}
    </Page>
  );
}
