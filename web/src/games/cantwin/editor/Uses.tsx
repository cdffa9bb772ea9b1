// What can be done with a deck that has no errors.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download, type Refusal, request } from "../../../app/api";
import { navigate, urlOf } from "../../../app/router";
import { site } from "../../../app/site";
import { shownLanguage } from "../../../i18n/format";
import { explain } from "../../../refusals";
import { enterRoom, openRoom } from "../../../room/enter";
import { Button } from "../../../ui/Button";
import { Choice, Toggle } from "../../../ui/fields";
import { toast } from "../../../ui/notices";
import { asRequest, cardsOf, nameOf } from "../decks";
import type { Draft } from "./draft";
import { text } from "./text";

const PRINTING_MS = 60_000;
const usesLetter = /-(US|CA|MX)$/i.test(navigator.language);

export function Uses({ deck, ready, children }: { deck: Draft; ready: boolean; children: ComponentChildren }) {
  const t = text();
  const { rows } = deck;
  const [busy, setBusy] = useState(false);
  const [reporting, setReporting] = useState(false);
  const [print, setPrint] = useState({ paper: usesLetter ? "letter" : "a4", flip: "long", low_ink: false, backs: true });

  const attempt = async (errand: () => Promise<void>) => {
    setBusy(true);
    await errand().catch((refusal: Refusal) => toast(explain(refusal), "refusal"));
    setBusy(false);
  };

  // Checks afresh, since the last answer may be a keystroke behind.
  const play = async () => {
    const room = await openRoom({ game: "cant-win", deck: await cardsOf(deck) });
    if (room && site) enterRoom(room.code);
    else if (room) navigate(`r/${room.code}`);
  };

  const save = async (format: string, options = {}, route = format) => {
    const body = JSON.stringify({ ...asRequest(rows), ...options });
    download(`${nameOf(deck)}.${format}`, await (await request(`api/decks/${route}`, { method: "POST", body, patience: PRINTING_MS })).blob());
  };

  const saveReport = () => {
    setReporting(true);
    return save("html", {}, "report").finally(() => setReporting(false));
  };

  const disabled = busy || !ready;
  const csv = <Button icon="download" disabled={disabled} onClick={() => attempt(() => save("csv"))}>{t.csv}</Button>;
  const withoutServer = site && (
    <>
      <Button icon="book" disabled={disabled} onClick={() => attempt(saveReport)}>{site.text().report}</Button>
      {reporting && <p class="hint" role="status">{site.text().reporting}</p>}
      {csv}
      <site.NeedsServer feature="pdf" />
    </>
  );
  const withServer = (
    <>
      {/* A form, so that the report is a page of its own, with a content security policy that admits its styles. */}
      <form class="stack" method="post" action={urlOf("api/decks/report")} target="_blank" enctype="text/plain">
        <input type="hidden" name="json" value={JSON.stringify(asRequest(rows))} />
        <Button type="submit" icon="book" disabled={disabled}>{t.report}</Button>
      </form>
      {csv}
      <Button icon="download" disabled={disabled} onClick={() => attempt(() => save("pdf", { ...print, language: shownLanguage.value }))}>{t.pdf}</Button>
      <details>
        <summary>{t.printing}</summary>
        <div class="stack">
          <Choice label={t.paper} value={print.paper} options={{ a4: "A4", letter: "Letter" }} onChange={(paper) => setPrint({ ...print, paper })} />
          <Toggle label={t.lowInk} value={print.low_ink} onChange={(low_ink) => setPrint({ ...print, low_ink })} />
          <Toggle label={t.backs} value={print.backs} onChange={(backs) => setPrint({ ...print, backs })} />
          {print.backs && <Choice label={t.flip} value={print.flip} options={t.edges} onChange={(flip) => setPrint({ ...print, flip })} />}
        </div>
      </details>
    </>
  );
  return (
    <div class="stack" aria-busy={busy}>
      <Button kind="primary" icon="play" disabled={disabled} onClick={() => attempt(play)}>{t.play}</Button>
      {children}
      {withoutServer ?? withServer}
    </div>
  );
}
