// The helper's side of a job, such as the tuner's. It runs in a worker of its own, since it never pauses.
import { JOB_FAILED } from "./answers";
import { Core } from "./core";
import type { Answer } from "./types";

export interface JobOrder {
  module: WebAssembly.Module;
  path: string;
  body: Uint8Array;
}

/** `soFar` is the result that stands if the job is stopped. `answer` is the last news. */
export interface JobNews {
  percent?: number;
  soFar?: string;
  answer?: Answer;
}

async function work({ module, path, body }: JobOrder, tell: (news: JobNews) => void): Promise<Answer> {
  const core = await Core.start(module);
  let told = 0;
  core.follower = {
    progress: (percent) => percent !== told && tell({ percent: (told = percent) }),
    soFar: (soFar) => tell({ soFar }),
  };
  core.lend(path, (pathAt) => core.lend(body, (at, length) => core.exports.runJob(pathAt, at, length)));
  return core.answer;
}

/** It tells of a fault itself, since a promise that is rejected here would not reach the worker's owner. */
export async function runJob(order: JobOrder, tell: (news: JobNews) => void): Promise<void> {
  tell({ answer: await work(order, tell).catch(() => JOB_FAILED) });
}
