export const words = {
  home: "Divvy home page",
  toHome: "Back to the start",
  close: "Close",
  cancel: "Cancel",
  reload: "Reload",
  notFound: "Nothing in this vault",
  notFoundWhy: "There is no page at this address.",
  broken: "The job went wrong",
  brokenWhy: "This page could not be shown. Reload it: your seat is kept.",
  games: { "cant-win": "You Can't Win", robbery: "The Robbery" },
  rules: "Rules",
  credits:
    "You Can't Win is by Talen Lee. The Robbery is a student project of Northeastern University's Experimental Game Design course. Divvy is unofficial, and its deck is our own.",

  settings: "Settings",
  language: "Language",
  modelMade: "The Spanish and German translations are model-made.",
  theme: "Colours",
  themes: { system: "Automatic", light: "Light", dark: "Dark" },
  sound: "Sound",
  gentle: "Wording without violence",
  gentleWhy: "Water pistols and custard pies. The rules stay the same.",
};
