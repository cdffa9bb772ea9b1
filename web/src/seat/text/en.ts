export const words = {
  which: "Which seat?",
  whichWhy: "This browser holds these seats in the room. Each tab plays one, and the others are kept.",
  playAs: (name: string) => `Play as ${name}`,
  asTeacher: "Run the class as its teacher",
  unnamed: "The seat that this browser had before",
  change: "Change seat",

  lost: "Your old seat is not in this room. It was given up, removed or handed to another phone.",
  lostToOther: (name: string) => `${name}'s seat was handed to another phone, and no longer works on this one.`,
  lostForGood: (name: string) => `${name} was removed from this room, or has left it.`,

  teacherLink: "Teacher's link",
  teacherLinkWhy:
    "Save this link to run the class from any device. Keep it off the projector: whoever has it is the teacher.",
  notStored: "This browser stores nothing. A reload is safe, but closing this tab loses your seat.",
  notStoredTeacher: "This browser stores nothing. A reload is safe, but closing this tab loses the teacher's role.",
  understood: "Got it",
  saveLink: "Save a link",

  yourPhoneDied: "Were you playing on another phone?",
  typeItsName: "Type the name that you had.",
  askFor: (name: string) => `Ask for ${name}'s seat`,
  isThatYou: (name: string) => `${name} is in this room, but away. If that is you, ask for the seat.`,
  asking: (name: string) => `Asking for ${name}'s seat`,
  waitForHost: (host: string) => `${host} has been asked to hand it to you.`,
  waitForTeacher: "The teacher has been asked to hand it to you.",
  hostAway: "The host is away too. Whoever is in the room becomes host after half a minute, and can hand it to you.",
  yourNumber: (ask: number) => `Your request is number ${ask}.`,

  asked: (name: string, ask: number) => `Someone asks for ${name}'s seat (request ${ask}).`,
  handOver: "Hand it over",
  turnDown: "Turn down",
  handTo: (name: string) => `Hand the seat to ${name}`,
  handOverTitle: (name: string) => `${name}'s seat`,
  handOverWhy: (name: string) =>
    `The newcomer gets ${name}'s seat, score and secrets, and ${name}'s old phone loses them. Make sure that you know who it is.`,
  handedOver: (name: string) => `${name}'s seat was handed to a new phone.`,
  handedTo: (name: string, to: string) => `${name}'s seat was handed to ${to}.`,
};
