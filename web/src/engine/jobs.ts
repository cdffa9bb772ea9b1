// Jobs, as their client follows them: by asking how far they are. Each runs in a helper (job.ts).
import type { Job } from "../link/protocol";
import { JOB_FAILED, jsonAnswer } from "./answers";
import { textOf } from "./core";
import type { JobNews, JobOrder } from "./job";
import type { Answer, Helper } from "./types";

/** As on a server: then it ends with the best so far, however slow the device is. */
const LONGEST_JOB_MS = 120_000;

export class HelpedJob {
  readonly id = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  private news: JobNews = {};
  private stopped = false;
  private readonly limit = setTimeout(() => this.stop(), LONGEST_JOB_MS);

  constructor(
    private readonly helper: Helper,
    order: JobOrder,
  ) {
    helper.onmessage = ({ data }) => this.hear(data as JobNews);
    helper.onerror = () => this.hear({ answer: JOB_FAILED });
    helper.postMessage(order);
  }

  stop(): void {
    this.stopped ||= !this.news.answer;
    this.hear({});
  }

  /** The answer to a request about it. */
  state(): Answer {
    const { percent = 0, soFar, answer } = this.news;
    if (answer && answer.status !== 200) return answer;
    const state = answer ? "done" : soFar ? "running" : "waiting";
    const job: Job = { id: this.id, state, percent, stopped: this.stopped, result: answer ? (JSON.parse(textOf(answer)) as Job["result"]) : null };
    return jsonAnswer(JSON.stringify(job));
  }

  private hear(more: JobNews): void {
    if (this.news.answer) return;
    const news = Object.assign(this.news, more);
    if (this.stopped && news.soFar) news.answer ??= jsonAnswer(news.soFar);
    if (!news.answer) return;
    this.helper.terminate();
    clearTimeout(this.limit);
  }
}
