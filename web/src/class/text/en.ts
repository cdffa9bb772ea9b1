import { plural } from "../../i18n/format";

export const words = {
  teachTitle: "Teach with The Robbery",
  teachWhy: "What does holding a weapon do to a negotiation? Let each table play a different version, and compare.",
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
  jobTalk: "Talking about the job",
  talks: (offers: number, attacks: number) =>
    `${plural(offers, "# offer", "# offers")}, ${plural(attacks, "# attack", "# attacks")}`,
  outcomes: { deal: "Reached a deal", time: "Out of time", stopped: "Stopped" },

  noResults: "The tables appear here side by side as they finish.",
  time: "Time to a deal",
  attacks: "Attacks",
  lies: "Lies",
  inequality: "Inequality",
  shares: "Shares",
  meanOf: (count: number) => plural(count, "# game", "Mean of # games"),
  round: (number: number) => `game ${number}`,
  bots: (count: number) => plural(count, "# bot", "# bots"),
  measuresWhy:
    "Inequality is the Gini coefficient of the shares: 0 is an even split. Lies are false claims made in the game, not those spoken aloud. A few tables are a start for a discussion, not a study.",
  botsCaveat: "Games with bots say nothing about how people behave.",
  withBots: "Include games with bots",
  questions: [
    "What did you plan to do when you saw your second slip? What did you do?",
    "Who acted first at your table: out of greed, or out of fear?",
    "The job slips have no effect on the rules. Did they change who deserved what?",
    "When was a lie useful, and when was the truth dangerous?",
    "What changed when money could be kept, and when there was a second threat?",
    "Is a deal fair if everybody agreed, but some were afraid? Where do you see that outside the game?",
  ],
  designerSaw:
    "The game's designer hoped that the slips would be bargaining chips, and found that players used them to act first, out of fear.",

  data: "The class's data",
  dataWhy: "The export has pseudonyms in place of names, and no chat.",
  exportCsv: "Export CSV",
  delete: "Delete the class",
  deleteWhy: "This erases its names, chat, games and results from the server, and can't be undone.",
  deleteForGood: "Delete for good",
};

export const gentle = {
  teachWhy: "What does a hidden prank do to a negotiation? Let each table play a different version, and compare.",
  talks: (offers: number, pranks: number) =>
    `${plural(offers, "# offer", "# offers")}, ${plural(pranks, "# prank", "# pranks")}`,
  attacks: "Pranks",
};
