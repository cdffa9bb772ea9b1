// Answers in the form that a server gives them.
import { bytesOf } from "./core";
import type { Answer } from "./types";

export const jsonAnswer = (json: string, status = 200): Answer => ({ status, type: "application/json", body: bytesOf(json) });

export const refusal = (status: number, code: string, message: string) => jsonAnswer(JSON.stringify({ error: { code, message } }), status);

export const JOB_FAILED = refusal(500, "job_failed", "this browser could not finish the job, perhaps for want of memory");

/** Thrown where a request can go no further. */
export class Refused extends Error {
  constructor(readonly answer: Answer) {
    super("refused");
  }
}

/** Anything else that is thrown is a fault of the engine's own. */
export function answerOf(thrown: unknown): Answer {
  if (thrown instanceof Refused) return thrown.answer;
  throw thrown;
}

/** What the store read. If it fails, the request is refused in a way that its client will try again. */
export const read = <T>(reading: Promise<T>): Promise<T> =>
  reading.catch(() => Promise.reject(new Refused(refusal(503, "not_saved", "this browser's storage can't be read just now"))));
