import { plural } from "../../i18n/format";

export const words = {
  teachSteps: [
    "Choose a lesson or plan your own, and open the class.",
    "Students join with one code, and are seated at random.",
    "Play one round or several, reveal the treatments, and discuss the results.",
  ],
  teachNote:
    "Students need no account. They see a content note first, and may choose a wording without violence or only watch.",
  open: "Open the class",

  yourClass: "Your class",
  overview: "Class overview",
  students: (count: number) => plural(count, "# student", "# students"),
  project: "Project the overview",
  startAll: "Start all",
  pauseAll: "Pause all",
  resumeAll: "Resume all",
  endAll: "End all",
  rehearse: "Rehearse with bots",
  plan: "Change the plan",
  settings: "Chat and settings",

  flow: "The lesson",
  joining: "Students join",
  roundTitle: (number: number) => `Round ${number}`,
  advice: {
    join: "Project the overview, so that students can join and find their tables. This screen shows the treatments: keep it to yourself.",
    rehearsing: "Bots are rehearsing. Students see none of it, and it counts for nothing.",
    play: (playing: number, tables: number) =>
      `${playing} of ${plural(tables, "# table", "# tables")} ${playing === 1 ? "is" : "are"} playing.`,
    between: (round: number) =>
      `Round ${round} is over, and the treatments have moved on. Shuffle for new tables, or start with the same.`,
    seated: (round: number) => `Start round ${round} once everybody has found their table.`,
    reveal: (round: number) => `Round ${round} is over. Reveal the treatments to discuss the results, or play another.`,
    revealed: "Everybody can see the treatments. Go through the results, and then the questions under Discussion.",
  },
  falseStart: "For a table that is not yet ready it is a false start, which uses up no round and counts for nothing.",
  shuffle: "Shuffle",
  shuffleWhy: "Everybody gets a new table and seat, with as few old table-mates as can be. The tables' chats are cleared.",
  keep: "Everybody keeps their treatment",
  keepWhy: "Students mix only with tables that play the same, so they meet more old table-mates.",
  reveal: "Reveal the treatments",
  revealWhy: "The projector and everybody who watches will see what each table plays, though the experiment is not over.",
  areRevealed: "The treatments are revealed: the projector shows what each table plays.",
  hide: "Hide the treatments",
  closesDebriefs: (count: number, tables: string) =>
    `This closes the debrief at ${count === 1 ? "table" : "tables"} ${tables}, where students may still be reading. The results are kept.`,
  unmet: (count: number) =>
    `${plural(count, "# student has", "# students have")} not met every treatment. Another round would help.`,
  repeats: (count: number) =>
    `${plural(count, "# student is", "# students are")} about to play a treatment again before they have met all. Shuffling avoids that where the seats allow.`,
  away: (names: string) => `Away, and would be waited for: ${names}. Make them observers to play without them.`,
  lonely: (count: number, tables: string) =>
    `A student is alone at ${count === 1 ? "table" : "tables"} ${tables}, and would play against a bot.`,
  newRules: "Your rules have changed.",
  rehearsal: "Rehearsal",
  next: (treatment: string) => `Next: ${treatment}`,

  show: "Show",
  boards: { tables: "Tables", results: "Results", questions: "Discussion" },
  discussLater: "The questions appear here when the discussion begins.",
  watch: "Watch",
  notStarted: "Not started",
  over: "Over",
  length: "Time",
  ending: "Ending",
};
