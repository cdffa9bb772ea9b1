import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Tip } from "../common/Advice";
import { Headline } from "../common/Headline";
import { Keepsakes } from "../common/Keepsakes";
import { namesOf, waitingSentence, waitsOnlyForMe } from "../common/screen";
import { LatestWords } from "../common/Speech";
import { Stage } from "../common/Stage";
import { Controls, type Sheet } from "./Controls";
import { Debrief } from "./Debrief";
import { useLesson } from "./guide";
import { eventSentence, headlineSentence, useNews } from "./news";
import { Offers, type OffersProps } from "./Offers";
import { Ledger, Result } from "./Result";
import { Ring } from "./Ring";
import "./robbery.css";
import { TalkKey } from "./Statements";
import { talkFile } from "./talk";
import { text } from "./text";

/** A shared device brings its own `dock`. */
type Props = OffersProps & { dock?: ComponentChildren };

/** Offers come first: each takes the room of an event. */
const EVENTS_ON_TV = 4;

function Talks(props: Props & { onCounter: (shares: number[]) => void }) {
  const { view, waiting, tv, replay } = props;
  const nameOf = namesOf(props.players);
  const events = [...view.events].reverse().slice(1, tv ? Math.max(0, EVENTS_ON_TV - view.offers.length) : undefined);
  return (
    <>
      {view.phase === "jobs" || view.phase === "job_talk" ? (
        <p class="offers-none">
          {text().jobTalk} {waiting.length > 0 && !replay && waitingSentence(props)}
        </p>
      ) : (
        <Offers {...props} />
      )}
      <TalkKey {...props} />
      <ol class="recent" aria-label={text().recent}>
        {events.map((event) => (
          <li key={event.n}>{eventSentence(event, nameOf)}</li>
        ))}
      </ol>
    </>
  );
}

function eyebrow(props: Props): string {
  const { view } = props;
  if (view.phase === "jobs" || view.phase === "job_talk") return text().stages.jobs;
  return view.offers.length > 0 && waitsOnlyForMe(props) ? waitingSentence(props) : text().stages.talks;
}

export function Robbery(props: Props) {
  const { view, tv, replay } = props;
  const nameOf = namesOf(props.players);
  const drama = useNews(props, nameOf);
  talkFile(); // fetched before the first bot speaks
  const [sheet, setSheet] = useState<Sheet>();
  const lesson = useLesson(props, !sheet || view.over);
  const latest = drama ?? view.events[view.events.length - 1];

  return (
    <Stage tv={tv} players={props.players} class="robbery">
      {view.over ? (
        <Result {...props} />
      ) : (
        <Headline
          eyebrow={eyebrow(props)}
          title={latest ? headlineSentence(latest, view, nameOf) : text().beforeDraw}
        />
      )}
      {view.over && props.guided && !tv && <Tip onNext={lesson?.next}>{lesson?.words ?? text().guide.done}</Tip>}
      <div class="hideout">
        <div class="stack">
          <Ring {...props} drama={drama} onSpeak={(target) => setSheet({ kind: "talk", target })} />
          {view.over ? props.afterGame : !replay && <LatestWords {...props} />}
        </div>
        <div class="stack">
          {view.over ? (
            <>
              <Ledger {...props} />
              {!tv && !replay && props.gameId && <Keepsakes gameId={props.gameId} />}
              <Debrief {...props} />
            </>
          ) : (
            <Talks {...props} onCounter={(shares) => setSheet({ kind: "offer", shares })} />
          )}
        </div>
      </div>
      {!view.over && props.dock}
      {view.seat > 0 && !view.over && <Controls {...props} lesson={lesson} sheet={sheet} onSheet={setSheet} />}
    </Stage>
  );
}
