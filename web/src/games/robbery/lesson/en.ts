import { plural } from "../../../i18n/format";

export const words = {
  teachTitle: "Teach with The Robbery",
  teachWhy: "What does holding a weapon do to a negotiation? Let each table play a different version, and compare.",
  versions: {
    title: "The designer's three versions",
    question: "What do stakes and a second weapon do to the talks?",
    names: ["Peaceful", "Stakes", "Standard"],
  },
  money: {
    title: "Who keeps the money",
    question: "Do people bargain differently when only the richest keeps their share?",
    names: ["Richest keeps", "Everybody keeps"],
  },
  threats: {
    title: "With threats and without",
    question: "Does a weapon get used less when it can be threatened?",
    names: ["With threats", "Without threats"],
  },
  jobTalk: "Talking about the job",
  talks: (offers: number, attacks: number) =>
    `${plural(offers, "# offer", "# offers")}, ${plural(attacks, "# attack", "# attacks")}`,
  outcomes: { deal: "Reached a deal", time: "Out of time", stopped: "Stopped" },
  time: "Time to a deal",
  attacks: "Attacks",
  lies: "Lies",
  inequality: "Inequality",
  shares: "Shares",
  measuresWhy: "Inequality is the Gini coefficient of the shares. Lies are false claims made in the game.",
  questions: [
    "What did you plan to do when you saw your second slip? What did you do?",
    "Who acted first at your table: out of greed, or out of fear?",
    "The job slips have no effect on the rules. Did they change who deserved what?",
    "When was a lie useful, and when was the truth dangerous?",
    "Which rule mattered most to how you played? What would you have done without it?",
    "Is a deal fair if everybody agreed, but some were afraid? Where do you see that outside the game?",
  ],
  designerSaw:
    "The game's designer hoped that the slips would be bargaining chips, and found that players used them to act first, out of fear.",
};

export const gentle = {
  teachWhy: "What does a hidden prank do to a negotiation? Let each table play a different version, and compare.",
  versions: { ...words.versions, question: "What do stakes and a second prank do to the talks?" },
  threats: {
    title: "With warnings and without",
    question: "Does a prank get played less when one can warn of it?",
    names: ["With warnings", "Without warnings"],
  },
  talks: (offers: number, pranks: number) =>
    `${plural(offers, "# offer", "# offers")}, ${plural(pranks, "# prank", "# pranks")}`,
  attacks: "Pranks",
};
