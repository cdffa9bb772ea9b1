export const words = {
  yourSlips: "What you drew",
  slips: "Slips",
  speak: "Speak",
  draw: "Draw the weapons",
  who: {
    look: "Who wants to see their slips?",
    claim: "Who claims or shows a slip?",
    offer: "Who makes the offer?",
    talk: "Who speaks?",
    attack: "Who attacks?",
  },
  attackWhy: "Whoever holds no weapon that all have seen takes the device, armed or not, and may think better of it.",
  behindCover: "Behind the cover instead",
  toWhom: "To whom?",
  whoBacks: (offer: number) => `Who backs no. ${offer}?`,
  backingWhy: "Each taps their own name. Another tap withdraws.",
  whoCalled: "Who called for it first? If several called at once, choose them all, and the lot decides.",
  startTalking: "Start talking",
  leaveIt: "Nobody wants it",
  inTheMiddle: "Put the device in the middle. Bots and the clock wait.",
  onlyYou: (name: string) => `Only ${name} should confirm this. It can't be taken back.`,
  endsTheGame: "Then all back this offer, and the game ends.",
};

export const gentle: Partial<typeof words> = {
  draw: "Draw the pranks",
  who: { ...words.who, attack: "Who plays a prank?" },
  attackWhy: "Whoever holds no prank that all have seen takes the device, with a prank or not, and may think better of it.",
};
