import type { About } from "../../game";

export const words = {
  title: "The Robbery",
  size: "2–12 players · talk",
  pitch: "Talk until all agree how to split the money. Somebody may be hiding something.",
  steps: [
    "You draw two secret slips: how your job went, and maybe a weapon. Lying is allowed.",
    "There are no turns. Offer a split of the money, or back someone else's.",
    "When everybody left backs one offer, the largest share wins.",
  ],
  byline: "The Robbery is a student project of Northeastern University's Experimental Game Design course.",
  contentNote:
    "In this game players can lie, threaten and put each other out with pretend weapons. Nothing graphic is shown, and you may watch instead of playing.",
  options: {
    preset: {
      label: "Version",
      choices: { peaceful: "Peaceful", stakes: "Stakes", standard: "Standard" },
      why: {
        peaceful: "One gun. All the money goes back.",
        stakes: "One gun. The richest keeps their share.",
        standard: "A gun and a knife. The richest keeps their share.",
      },
    },
    clock: { label: "Time to agree", hint: "If it runs out, nobody wins." },
    guns: { label: "Guns" },
    knives: { label: "Knives" },
    slips: { label: "Slips in each pile" },
    failures: { label: "Failed jobs" },
    bank: { label: "Money from the bank" },
    stakes: {
      label: "Each seat's stake",
      hint: "One amount for each seat, which also fixes the number of players. A single amount is for all.",
    },
    payout: {
      label: "The money",
      choices: { richest: "The richest keeps their share", returned: "All goes back", shares: "Everybody keeps their share" },
    },
    ties: {
      label: "A tie for the largest share",
      choices: { share: "All who tie win", nobody: "Nobody wins" },
    },
    knife_reach: {
      label: "Neighbours are",
      choices: { living: "The nearest players still in", seat: "Only the next chairs" },
    },
    fumbler_may_take: { label: "Whoever fumbles may grab it back" },
    talk: { label: "Threats, promises and accusations are moves" },
  },
  problems: {
    weapons: (_: string, most: string) => `That takes more slips than the ${most} in a pile.`,
    pot: (least: string, most: string) => `The stakes and the bank's money must add up to between ${least} and ${most}.`,
  },
  bots: {
    peacemaker: { name: "Peacemaker", about: "Wants a fair deal, and soon." },
    haggler: { name: "Haggler", about: "Asks for more, and gives ground slowly." },
    opportunist: { name: "Opportunist", about: "Bluffs, and takes any chance that pays." },
    fearful: { name: "Fearful", about: "Acts first against whoever seems a threat." },
  },
  phrases: {
    deal: "Deal!",
    no_deal: "No way.",
    split_evenly: "Let's split it evenly.",
    need_more: "I deserve more.",
    trust_me: "Trust me.",
    prove_it: "Prove it.",
    liar: "That's a lie!",
    stay_calm: "Everybody stay calm.",
  },
  refusals: {
    jobs_only: "For now, the talk is about the job alone.",
    coin_first: "The coin is still in the air.",
    eliminated: "You are out, and make no more moves.",
    same_claim: "You have said that already.",
    same_statement: "You have said that already, and it still stands.",
    no_talk: "At this table that is not a move.",
    already_shown: "You have shown that slip already.",
    no_weapon: "You don't hold that.",
    needs_call: "That is no secret any more, so call heads or tails.",
    no_call: "That is still secret, so no coin is tossed.",
    out_of_reach: "That reaches only your neighbours.",
    already_taken: "Someone else took it first.",
    nothing_to_take: "It is no longer on the table.",
    own_fumble: "At this table you can't take back what you dropped.",
    own_victim: "You can't take from a player whom you put out.",
    over_pot: "The shares add up to more than the pot.",
    share_for_eliminated: "A player who is out gets no share.",
    no_such_offer: "That offer has changed or gone. Look again.",
    already_backing: "You back that offer already.",
    not_backing: "You back no offer.",
  },
} satisfies About;

export const gentle = {
  steps: [
    "You draw two secret slips: how your job went, and maybe a prank. Lying is allowed.",
    ...words.steps.slice(1),
  ],
  contentNote:
    "In this game players can lie, bluff and put each other out with water pistols and pies. You may watch instead of playing.",
  options: {
    ...words.options,
    talk: { label: "Warnings, promises and accusations are moves" },
    preset: {
      ...words.options.preset,
      why: {
        peaceful: "One water pistol. All the money goes back.",
        stakes: "One water pistol. The richest keeps their share.",
        standard: "A water pistol and a pie. The richest keeps their share.",
      },
    },
    guns: { label: "Water pistols" },
    knives: { label: "Pies" },
  },
};
