import "./invite.css";
import { useRef } from "preact/hooks";
import { later } from "../app/pages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/notices";
import { type Address, useAddress } from "./address";
import { Qr } from "./Qr";
import { text } from "./text";

/** A room's code, on tiles like a combination lock's. */
export const Code = ({ code, hidden }: { code: string; hidden: boolean }) => (
  <span class="code" role="img" aria-label={hidden ? text().codeHidden : text().codeIs([...code].join(" "))}>
    {[...code].map((letter) => (
      <b>{hidden ? "•" : letter}</b>
    ))}
  </span>
);

const AskAddress = later(
  ({ AskAddress }) => AskAddress,
  () => null,
);

/** Nothing can be shared until the question has an answer. */
const isKnown = (address: Address) => address.reachable || !address.asked;

function AddressNotice({ address }: { address: Address }) {
  if (address.asked) return <AskAddress address={address} />;
  return address.reachable ? null : (
    <p class="invite-warning">
      <Icon name="warning" /> {text().loopback} <code>divvy serve --listen 0.0.0.0:{location.port || 80}</code>
    </p>
  );
}

function CopyLink({ link }: { link: string }) {
  const t = text();
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    // Plain HTTP has no clipboard, only the old command.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? t.copied : t.copyYourself);
  };
  return (
    <div class="invite-link">
      <input ref={field} readOnly value={link} aria-label={t.link} onFocus={() => field.current?.select()} />
      <Button onClick={copy}>{t.copy}</Button>
      {"share" in navigator && (
        <Button icon="share" label={t.share} onClick={() => navigator.share({ url: link }).catch(() => undefined)} />
      )}
    </div>
  );
}

/** A page of this server, as a QR code and as a link to copy. */
export function SharedLink({ path }: { path: string }) {
  const address = useAddress();
  if (!address) return null;
  return (
    <>
      {isKnown(address) && <Qr link={address.url + path} />}
      {isKnown(address) && <CopyLink link={address.url + path} />}
      <AddressNotice address={address} />
    </>
  );
}

export function InviteDialog({ code, locked, onClose }: { code: string; locked: boolean; onClose: () => void }) {
  return (
    <Dialog title={text().invite} class="invite" onClose={onClose}>
      {locked && (
        <p class="invite-warning">
          <Icon name="lock" /> {text().locked}
        </p>
      )}
      <Code code={code} hidden={false} />
      <SharedLink path={`r/${code}`} />
    </Dialog>
  );
}

interface PosterProps {
  code: string;
  hidden: boolean;
  locked: boolean;
}

/** How to join, for a screen across the room. */
export function Poster({ code, hidden, locked }: PosterProps) {
  const t = text();
  const address = useAddress();
  const closed = hidden || locked;
  const asking = address && !isKnown(address);
  const hasNotice = address && (address.asked || !address.reachable);
  return (
    <section class={classes("poster panel", hasNotice && "poster-notice")} aria-label={t.invite}>
      <h2>{locked ? t.locked : hidden ? t.codeHidden : asking ? t.invite : t.scan}</h2>
      {closed ? <Icon name="lock" /> : address && !asking && <Qr link={`${address.url}r/${code}`} />}
      {address && !asking && !closed && (
        <p>
          {t.orOpen} <strong>{address.label}</strong>
        </p>
      )}
      <Code code={code} hidden={hidden} />
      {address && !closed && <AddressNotice address={address} />}
    </section>
  );
}
