import { list } from "../../../i18n/format";

export const words = {
  stages: { jobs: "How did the job go?", talks: "Split the money" },
  beforeDraw: "The job slips are about to be drawn.",
  jobTalk: "Job slips change no rule: they are something to argue with. The weapons are drawn when all are ready.",
  ring: "The seats, clockwise",
  recent: "What has happened, newest first",
  pot: "The pot:",

  slips: { success: "Success", failure: "Failure", gun: "Gun", knife: "Knife", nothing: "Nothing" },
  sides: { heads: "Heads", tails: "Tails" },
  piles: { job: "Job slip", weapon: "Weapon slip" },
  pressToLook: "press to look",
  notDrawn: "not drawn yet",
  stillSecret: "still secret",
  known: "known",
  lost: "dropped",

  quoted: (slip: string) => `“${slip}”`,
  claims: "claims",
  drew: "drew",
  holds: (weapon: string) => `holds ${weapon}`,
  onTable: (weapon: string) => `On the table: ${weapon}`,
  backs: (offer: number) => `backs no. ${offer}`,
  outBy: (name: string) => `out, by ${name}`,
  winner: "wins",
  ready: "Ready",
  youAreOut: "You are out. You can watch, and chat with the others who are out.",

  sheets: { claim: "Claim", offer: "Make an offer", attack: "Attack" },
  doneTalking: "I'm ready",
  grab: (weapon: string) => `Grab ${weapon}`,
  mayNotTake: (weapon: string) => `You may not take ${weapon}: your own attack put it there.`,

  claimRules: "A claim may be a lie. Showing a slip proves it.",
  claimEndsSecret: "Showing a weapon, or claiming it truthfully, ends its secret.",
  claimAbout: { job: "Say that your job slip reads…", weapon: "Say that your weapon slip reads…" },
  show: { job: "Show your job slip", weapon: "Show your weapon slip" },

  speakTo: (name: string) => `Speak to ${name}`,
  tapAChair: "Tap a chair to speak.",
  talkRules: "Everybody hears it, and it binds nobody. It replaces what you last said of that kind.",
  targetIsOut: "That player is out.",
  saidAlready: "(said)",
  says: { threatens: "threatens", promises: "promises peace", accuses: "accuses" },
  phrases: {
    threaten: { kind: "Threaten", words: "Back what I back, or else." },
    promise: { kind: "Promise", words: "I won't attack you." },
    accuse: { kind: "Accuse", words: "You are armed, or lying." },
  },

  attackRules:
    "A secret weapon never misses. A known one needs a coin call, and a miss drops it. A knife reaches only a neighbour.",
  attackWith: "With what?",
  attackWhom: "Whom?",
  chooseTarget: "Choose a target",
  confirm: { gun: (name: string) => `Yes, shoot ${name}`, knife: (name: string) => `Yes, stab ${name}` },
  callIt: "Your weapon is known, so a coin decides. Call it:",
  useSecret: "Use the secret one instead",
  unarmed: (weapon: string) => `You don't hold ${weapon}. Nobody was told that you tried.`,
  outOfReach: "That player is out of your reach. Nobody was told that you tried.",

  offers: "Offers",
  noOffers: "No offer yet. The game ends when everybody backs the same one.",
  yourShare: (share: string, net: string) => `${share} for you, net ${net}.`,
  net: "net",
  wouldBreakEven: "Everybody would get their stake back",
  offersCleared: "An elimination clears all offers. The game ends when all who are left back a new one.",
  offerBy: (offer: number) => `No. ${offer}, by `,
  backers: (count: number, living: number) => `${count} of ${living}`,
  wouldKeep: (names: string[], amount: string) =>
    `${list(names)} would keep ${amount}${names.length > 1 ? " each" : ""}`,
  wouldWin: (names: string[]) => `${list(names)} would win`,
  everybody: "Everybody",
  nobodyWouldWin: "Nobody would win",
  back: "Back it",
  unback: "Withdraw",
  counter: "Counter",
  largestWins: "Only the largest share wins and is kept.",
  largestWinsAllKeep: "The largest share wins, and everybody keeps their share.",
  largestWinsHonour: "The largest share wins, but all the money goes back.",
  ties: { share: "In a tie, each wins.", nobody: "In a tie, nobody wins." },
  shareOf: (name: string) => `${name}'s share`,
  splitEvenly: "Split evenly",
  sendOffer: "Offer this",
  leftOver: (left: string, pot: string) => `${left} of ${pot} left over`,
  tooMuch: (excess: string) => `That is ${excess} more than the pot holds.`,
  wholeAmounts: "A share is a whole amount, in digits.",

  everybodyWins: "Everybody wins!",
  everybodyTies: "Everybody ties.",
  yourNet: (net: string) => `Your net: ${net}.`,
  endings: {
    even: "An even split: nobody gains, and nobody loses.",
    shares: "Everybody keeps their share. Any rest goes back.",
    kept: (amount: string, winners: number) =>
      `The largest share, ${amount}${winners > 1 ? " each" : ""}, is kept. Any rest goes back.`,
    returned: "The largest share wins the glory. All the money goes back.",
    time: "You argued until the police came. All the money goes back.",
    tie: "A tie for the largest share. So fair that all the money goes back.",
    empty: "You all agreed to take nothing. The bank is touched.",
  },
  ledger: { who: "Who", share: "Share", kept: "Keeps", refund: "Gets back", net: "Net", bank: "The bank" },
  showHaggling: "Show every offer",
  showMore: "Show more",
  truth: "True:",
  lie: "A lie! Drew",

  guide: {
    job: "You robbed a bank together and must split the money. First, press your job slip to look at it.",
    claim:
      "Only you have seen it, and it changes no rule. Press Claim to lie about it, tell the truth, or show it as proof.",
    ready: "A claim in quotes proves nothing. When you have heard enough, say that you are ready.",
    weapon: "Somebody may be armed now. Look at your weapon slip: a secret weapon can put a player out at once.",
    offer: "The game ends when all back the same offer. Back one, or make your own.",
    agree:
      "Ticks show who backs what. To end the game, back the offer with the most. Or hold out, or attack. The bulb gives a hint.",
    grab: "A weapon was dropped. The first to grab it gets it.",
    alone: "You are the last one left. Make any offer, and the game ends.",
    done: "That is the whole game. Below, see who lied. Did the weapons change how you bargained?",
  },
  lessons: {
    payout:
      "An offer splits the money. Only the largest share wins and is kept; in a tie, each is. All the rest goes back.",
    secret: "That may be a lie. A weapon stays secret until its owner shows it, uses it or truthfully claims it.",
    reach:
      "Showing is proof: this knife is now known. A knife reaches only the nearest player on either side who is not out.",
    rightCall:
      "A known weapon needs a coin call. A right call hits, and the weapon is kept. Whoever is out gets no share, and all offers are cleared.",
    secretShot: "A secret weapon needs no coin: it never misses. And a gun reaches anybody.",
    dropped: "Whoever is out drops their weapon. Anybody but their attacker may grab it. Quick!",
    grabbed: "The first to grab a weapon gets it, and everybody knows who has it.",
    armed: "You were first, so it is yours, and everybody knows. Press Attack to use it, or keep it as an argument.",
    wrongCall:
      "That weapon was known, so the coin decided. A wrong call misses, and the weapon drops for anybody to grab.",
  },
  advice: {
    wait: "Wait",
    claim: (slip: string) => `Claim “${slip}”`,
    attack: (name: string) => `Attack ${name}`,
    offer: (shares: string) => `Offer ${shares}`,
    back: (offer: number) => `Back offer ${offer}`,
  },
};

export const gentle: Partial<typeof words> = {
  slips: { ...words.slips, gun: "Water pistol", knife: "Pie" },
  piles: { job: "Job slip", weapon: "Prank slip" },
  jobTalk: "Job slips change no rule: they are something to argue with. The pranks are drawn when all are ready.",
  says: { ...words.says, threatens: "warns" },
  phrases: {
    threaten: { ...words.phrases.threaten, kind: "Warn" },
    promise: { ...words.phrases.promise, words: "I won't play a prank on you." },
    accuse: { ...words.phrases.accuse, words: "You are up to something, or lying." },
  },
  sheets: { ...words.sheets, attack: "Prank" },
  mayNotTake: (weapon) => `You may not take ${weapon}: your own prank put it there.`,
  claimEndsSecret: "Showing a prank, or claiming it truthfully, ends its secret.",
  claimAbout: { ...words.claimAbout, weapon: "Say that your prank slip reads…" },
  show: { ...words.show, weapon: "Show your prank slip" },
  attackRules:
    "A secret prank never misses. A known one needs a coin call, and a miss drops it. A pie reaches only a neighbour.",
  confirm: { gun: (name) => `Yes, soak ${name}`, knife: (name) => `Yes, splat ${name}` },
  callIt: "Your prank is known, so a coin decides. Call it:",
  offersCleared: "When somebody is out, all offers are cleared. The game ends when all who are left back a new one.",
  guide: {
    ...words.guide,
    weapon:
      "Somebody may have a prank ready now. Look at your prank slip: a secret prank can put a player out at once.",
    agree:
      "Ticks show who backs what. To end the game, back the offer with the most. Or hold out, or play a prank. The bulb gives a hint.",
    grab: "Something was dropped. The first to grab it gets it.",
    done: "That is the whole game. Below, see who lied. Did the pranks change how you bargained?",
  },
  lessons: {
    ...words.lessons,
    secret: "That may be a lie. A prank stays secret until its owner shows it, plays it or truthfully claims it.",
    reach:
      "Showing is proof: this pie is now known. A pie reaches only the nearest player on either side who is not out.",
    rightCall:
      "A known prank needs a coin call. On a right call it works, and is kept. Whoever is out gets no share, and all offers are cleared.",
    secretShot: "A secret prank needs no coin: it never misses. And a water pistol reaches anybody.",
    dropped: "Whoever is out drops their prank. Anybody but the prankster may grab it. Quick!",
    grabbed: "The first to grab a prank gets it, and everybody knows who has it.",
    armed: "You were first, so it is yours, and everybody knows. Press Prank to use it, or keep it as an argument.",
    wrongCall:
      "That prank was known, so the coin decided. A wrong call misses, and the prank drops for anybody to grab.",
  },
  advice: { ...words.advice, attack: (name) => `Play a prank on ${name}` },
};
