import { plural } from "../../../i18n/format";

export const words = {
  plan: "The plan",
  lesson: "Lesson",
  openFile: "Open a plan's file",
  forget: "Forget this plan",
  forgetWhy: "It is removed from this browser. Files and classes stay as they are.",

  treatments: "Treatments",
  treatmentsWhy: "Students see their own table's rules, but no treatment's name until you reveal them.",
  treatment: (number: number) => `Treatment ${number}`,
  changeRules: "Change its rules",
  add: "Add a treatment",
  remove: "Remove",
  needsName: "Give it a name.",
  nameTaken: "Another treatment has this name.",

  tablesAndRounds: "Tables and rounds",
  tableCount: "Tables",
  tableCountWhy: "Four to six students make a good table.",
  rotate: "Rotate the treatments",
  rotating: (rounds: number) => `In ${rounds} rounds each student meets each treatment, also if you shuffle.`,
  notRotating: "Each table keeps its treatment in every round.",
  schedule: "What each table plays",
  round: (number: number) => `Round ${number}`,
  everyRound: "Every round",
  unplayed: (names: string) => `No table plays ${names}.`,
  tooFewSeats: "Those tables have too few seats for the class.",

  keep: "Keep this plan for another class",
  keepWhy: "A plan holds the treatments, the tables and the questions, and nothing about students.",
  planName: "The plan's name",
  save: "Keep in this browser",
  replace: "Replace the plan of this name",
  saveFile: "Download as a file",
  saved: "The plan is kept in this browser.",
  notStored: "This browser can't store the plan. Download it as a file.",
  mendFirst: "Mend the marked field first.",

  changePlan: "Change the plan",
  changed: "The plan holds from the next round.",
  displaces: (count: number) =>
    plural(
      count,
      "# student loses their table and any debrief on it, and moves to another. The rest stay where they are.",
      "# students lose their tables and any debrief on them, and move to others. The rest stay where they are.",
    ),
  fillsNewTables: "Some students move to fill the new tables, and leave their debriefs. The rest stay where they are.",
  changesPlayed: (names: string) =>
    `The rules of ${names} change, but the name stays. Give it a new name to tell its games from the earlier ones.`,

  file: {
    notOpened: (name: string, why: string) => `${name} was not opened. ${why}`,
    notAPlan: "It is not a lesson's plan.",
    notUtf8: "It is not text in UTF-8. Save it again with that encoding.",
    notJson: (detail: string) => `It is not JSON: ${detail}`,
    unknownKey: (place: string, keys: string) => `"${place}" is unknown. The keys there are: ${keys}.`,
    mustBe: (place: string, wanted: string) => `"${place}" must be ${wanted}.`,
    object: "an object",
    string: "text",
    list: (least: number, most: number) => `a list of ${least} to ${most}`,
    whole: (least: number, most: number) => `a whole number from ${least} to ${most}`,
    ownName: (most: number) => `a name of its own, of 1 to ${most} characters`,
  },
};
