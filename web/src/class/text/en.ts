import { plural } from "../../i18n/format";

export const words = {
  teachSteps: [
    "Open the class, and project its overview.",
    "Students join with one code, and are spread over the tables.",
    "Start all tables, then discuss the results side by side.",
  ],
  teachNote:
    "Students need no account. They see a content note first, and may choose a wording without violence or only watch.",
  tableCount: "Tables",
  tableCountWhy: "Four to six students make a good table.",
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
  plan: "Tables and versions",
  settings: "Chat and settings",

  show: "Show",
  boards: { tables: "Tables", results: "Results", questions: "Discussion" },
  watch: "Watch",
  notStarted: "Not started",
  over: "Over",
  length: "Time",
  ending: "Ending",

  noResults: "The tables appear here side by side as they finish.",
  meanOf: (count: number) => plural(count, "# game", "Mean of # games"),
  round: (number: number) => `game ${number}`,
  bots: (count: number) => plural(count, "# bot", "# bots"),
  botsCaveat: "Games with bots say nothing about how people behave.",
  withBots: "Include games with bots",

  data: "The class's data",
  dataWhy: "The export has pseudonyms in place of names, and no chat.",
  exportCsv: "Export CSV",
  delete: "Delete the class",
  deleteWhy: "This erases its names, chat, games and results from the server, and can't be undone.",
  deleteForGood: "Delete for good",
};
