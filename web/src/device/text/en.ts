export const words = {
  whoPlays: "Who plays?",
  howItGoes:
    "You pass this device round, and nobody sees another's secrets. Type the names in the order in which you sit.",
  name: "A player's name",
  addPlayer: "Add",
  newName: "Name",
  rename: "Change the name",
  changePlayers: "Change players",
  elsewhere: "This game is played on one device",
  elsewhereWhy: "Its players pass one phone or tablet round. This screen can show the table, with no secrets.",
  botsSaid: "What the bots said",

  passTo: (name: string) => `Pass to ${name}`,
  lookAway: "Everybody else: look away.",
  iAm: (name: string) => `I am ${name}`,
  notMe: "That's not me",
  whoHasIt: "Who are you?",
  whoHasItWhy: (name: string) => `Pass the device to ${name}, or say who looks first.`,
  hide: "Hide",
  done: "Done: hide it",
  notMade: "That move was not made. Look at the table, and try again.",

  gather: "Show everybody",
  gatherWhy: "Put the device where all can see it.",
  reveal: "Reveal",
  goOn: "All have seen it",
};
