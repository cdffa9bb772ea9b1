import { wholeCatalogue } from "../../../i18n/catalogue";
import { minutes, number } from "../../../i18n/format";
import type { Options } from "../../../link/protocol";
import type { Teaching } from "../../game";
import type { RobberyProgress, RobberyResult } from "../schema";
import * as de from "./de";
import * as en from "./en";
import * as es from "./es";
import { plots } from "./plots";

const text = wholeCatalogue({ en, es, de });

const count = (value: number) => number(value, { maximumFractionDigits: 1 });
const fraction = (value: number) => number(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

function readyLessons(): Teaching["ready"] {
  const { versions, money, threats } = text();
  const lessonOf = ({ title, question, names }: typeof versions, ...options: Options[]) => ({
    title,
    question,
    treatments: names.map((name, place) => ({ name, options: options[place] })),
  });
  return [
    lessonOf(versions, { preset: "peaceful" }, { preset: "stakes" }, { preset: "standard" }),
    lessonOf(money, { payout: "richest" }, { payout: "shares" }),
    lessonOf(threats, { talk: true }, { talk: false }),
  ];
}

export function lesson(): Teaching<RobberyProgress, RobberyResult> {
  const t = text();
  return {
    title: t.teachTitle,
    why: t.teachWhy,
    ready: readyLessons(),
    progress: ({ stage, offers, attacks }) => (stage === "job_talk" ? t.jobTalk : t.talks(offers, attacks)),
    outcome: ({ outcome }) => t.outcomes[outcome],
    measures: [
      { label: t.time, of: ({ outcome, seconds }) => (outcome === "deal" ? seconds : null), write: minutes },
      { label: t.attacks, of: ({ attacks }) => attacks, write: count },
      { label: t.lies, of: ({ lies }) => lies, write: count },
      { label: t.inequality, of: ({ inequality }) => inequality, write: fraction },
    ],
    plots: plots(),
    measuresWhy: t.measuresWhy,
    detail: { label: t.shares, of: ({ shares }) => shares?.map((share) => number(share)).join(" · ") },
    questions: t.questions,
    afterword: t.designerSaw,
  };
}
