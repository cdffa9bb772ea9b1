import { urlOf } from "./router";

/** Why the server said no. `offline` is the code when it could not be asked. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
  ) {
    super(message);
  }
}

/** fetch(), from the server's root, for an answer that is a success. Throws a Refusal. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(urlOf(path), init).catch(() => undefined);
  if (!response) throw new Refusal("offline");
  if (response.ok) return response;
  const body = (await response.json().catch(() => ({}))) as { error?: { code: string; message: string } };
  // A refusal may have more keys, such as the option that it blames.
  throw Object.assign(new Refusal(body.error?.code ?? "offline", body.error?.message), body.error);
}

/** GETs JSON, or POSTs it when there is a body. Throws a Refusal. */
export async function api<Answer>(path: string, body?: object): Promise<Answer> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await (await request(path, body && post)).json()) as Answer;
}

/** Hands the player a file to save. */
export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
