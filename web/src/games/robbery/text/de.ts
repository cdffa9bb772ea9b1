import { list } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  stages: { jobs: "Wie lief der Coup?", talks: "Teilt das Geld" },
  beforeDraw: "Gleich werden die Jobzettel gezogen.",
  jobTalk: "Jobzettel ändern keine Regel: Sie liefern nur Argumente. Die Waffen werden gezogen, wenn alle bereit sind.",
  ring: "Die Plätze im Uhrzeigersinn",
  recent: "Was geschah, das Neueste zuerst",
  pot: "Der Topf:",

  slips: { success: "Erfolg", failure: "Panne", gun: "Pistole", knife: "Messer", nothing: "Nichts" },
  sides: { heads: "Kopf", tails: "Zahl" },
  piles: { job: "Jobzettel", weapon: "Waffenzettel" },
  pressToLook: "ansehen",
  notDrawn: "kommt noch",
  stillSecret: "noch geheim",
  known: "bekannt",
  lost: "verloren",

  quoted: (slip) => `„${slip}“`,
  claims: "behauptet",
  drew: "zog",
  holds: (weapon) => `hat ${weapon}`,
  onTable: (weapon) => `Auf dem Tisch: ${weapon}`,
  backs: (offer) => `für Nr. ${offer}`,
  outBy: (name) => `raus durch ${name}`,
  winner: "gewinnt",
  ready: "Bereit",
  youAreOut: "Du bist raus. Du kannst zusehen und mit allen chatten, die auch raus sind.",

  sheets: { claim: "Behaupten", offer: "Anbieten", attack: "Angreifen" },
  doneTalking: "Ich bin bereit",
  grab: (weapon) => `Schnapp ${weapon}`,
  mayNotTake: (weapon) => `Du darfst ${weapon} nicht nehmen: Das war dein eigener Angriff.`,

  claimRules: "Eine Behauptung darf gelogen sein. Ein gezeigter Zettel ist ein Beweis.",
  claimEndsSecret: "Wer seine Waffe zeigt oder wahrheitsgemäß nennt, hat kein Geheimnis mehr.",
  claimAbout: { job: "Sag, auf deinem Jobzettel steht:", weapon: "Sag, auf deinem Waffenzettel steht:" },
  show: { job: "Jobzettel zeigen", weapon: "Waffenzettel zeigen" },

  speakTo: (name) => `${name} ansprechen`,
  tapAChair: "Tipp auf einen Stuhl, um zu reden.",
  talkRules: "Alle hören es, und es bindet niemanden. Es ersetzt deine letzte Aussage dieser Art.",
  targetIsOut: "Diese Person ist raus.",
  saidAlready: "(gesagt)",
  says: { threatens: "droht", promises: "verspricht Frieden", accuses: "beschuldigt" },
  phrases: {
    threaten: { kind: "Drohen", words: "Stimm wie ich, sonst …" },
    promise: { kind: "Versprechen", words: "Ich greife dich nicht an." },
    accuse: { kind: "Beschuldigen", words: "Du bist bewaffnet, oder du lügst." },
  },

  attackRules:
    "Eine geheime Waffe trifft immer. Bei einer bekannten entscheidet die Münze, und wer verfehlt, lässt sie fallen. Ein Messer erreicht nur Nachbarn.",
  attackWith: "Womit?",
  attackWhom: "Wen?",
  chooseTarget: "Wähle ein Ziel",
  confirm: { gun: (name) => `Ja, auf ${name} schießen`, knife: (name) => `Ja, auf ${name} einstechen` },
  callIt: "Deine Waffe ist bekannt, also entscheidet die Münze. Sag an:",
  useSecret: "Lieber die geheime nehmen",
  unarmed: (weapon) => `Du hast ${weapon} nicht. Niemand erfährt von dem Versuch.`,
  outOfReach: "Diese Person ist außer Reichweite. Niemand erfährt von dem Versuch.",

  offers: "Angebote",
  noOffers: "Noch kein Angebot. Das Spiel endet, wenn alle für dasselbe sind.",
  yourShare: (share, net) => `${share} für dich, netto ${net}.`,
  net: "netto",
  wouldBreakEven: "Alle bekämen ihren Einsatz zurück",
  offersCleared: "Scheidet jemand aus, verfallen alle Angebote. Das Spiel endet, wenn alle Übrigen für ein neues sind.",
  offerBy: (offer) => `Nr. ${offer} von `,
  backers: (count, living) => `${count} von ${living}`,
  wouldKeep: (names, amount) => `${list(names)} ${names.length > 1 ? "behielten je" : "behielte"} ${amount}`,
  wouldWin: (names) => `${list(names)} ${names.length > 1 ? "würden" : "würde"} gewinnen`,
  everybody: "Jeder",
  nobodyWouldWin: "Niemand würde gewinnen",
  back: "Dafür",
  unback: "Doch nicht",
  counter: "Ändern",
  largestWins: "Nur der größte Anteil gewinnt und wird behalten.",
  largestWinsAllKeep: "Der größte Anteil gewinnt, und alle behalten ihren Anteil.",
  largestWinsHonour: "Der größte Anteil gewinnt, aber alles Geld geht zurück.",
  ties: { share: "Bei Gleichstand gewinnen alle Beteiligten.", nobody: "Bei Gleichstand gewinnt niemand." },
  shareOf: (name) => `Anteil von ${name}`,
  splitEvenly: "Gleich teilen",
  sendOffer: "So anbieten",
  leftOver: (left, pot) => `${left} von ${pot} übrig`,
  tooMuch: (excess) => `Das ist ${excess} mehr, als im Topf liegt.`,
  wholeAmounts: "Ein Anteil ist ein ganzer Betrag in Ziffern.",

  everybodyWins: "Alle gewinnen!",
  everybodyTies: "Gleichstand für alle.",
  yourNet: (net) => `Dein Netto: ${net}.`,
  endings: {
    even: "Gleich geteilt: Niemand gewinnt oder verliert Geld.",
    shares: "Alle behalten ihren Anteil. Der Rest geht zurück.",
    kept: (amount, winners) =>
      `Der größte Anteil, ${winners > 1 ? "je " : ""}${amount}, wird behalten. Der Rest geht zurück.`,
    returned: "Der größte Anteil bringt den Ruhm. Alles Geld geht zurück.",
    time: "Ihr habt gestritten, bis die Polizei kam. Alles Geld geht zurück.",
    tie: "Gleichstand beim größten Anteil. So gerecht, dass alles Geld zurückgeht.",
    empty: "Ihr seid euch einig, nichts zu nehmen. Die Bank ist gerührt.",
  },
  ledger: { who: "Wer", share: "Anteil", kept: "Behält", refund: "Zurück", net: "Netto", bank: "Die Bank" },
  showHaggling: "Alle Angebote zeigen",
  showMore: "Mehr zeigen",
  truth: "Wahr:",
  lie: "Gelogen! Zog",

  guide: {
    job: "Ihr habt eine Bank ausgeraubt und müsst teilen. Drück zuerst auf deinen Jobzettel, um ihn anzusehen.",
    claim:
      "Nur du hast ihn gesehen, und er ändert keine Regel. Mit „Behaupten“ kannst du lügen, ehrlich sein oder ihn als Beweis zeigen.",
    ready: "Was in Anführungszeichen steht, beweist nichts. Hast du genug gehört, melde dich bereit.",
    weapon: "Jetzt kann jemand bewaffnet sein. Sieh dir deinen Waffenzettel an: Eine geheime Waffe wirft sofort raus.",
    offer: "Das Spiel endet, wenn alle für dasselbe Angebot sind. Stimm zu oder biete selbst.",
    agree:
      "Haken zeigen, wer wofür ist. Willst du abschließen, stimm dem Angebot mit den meisten zu. Oder halte durch, oder greif an. Die Glühbirne gibt einen Tipp.",
    grab: "Eine Waffe liegt auf dem Tisch. Wer zuerst zugreift, bekommt sie.",
    alone: "Nur du bist noch übrig. Mach irgendein Angebot, und das Spiel endet.",
    done: "Das ist das ganze Spiel. Unten siehst du, wer gelogen hat. Hast du wegen der Waffen anders verhandelt?",
  },
  lessons: {
    payout:
      "Ein Angebot teilt das Geld auf. Nur der größte Anteil gewinnt und wird behalten, bei Gleichstand jeder. Der Rest geht zurück.",
    secret: "Das kann gelogen sein. Eine Waffe bleibt geheim, bis man sie zeigt, benutzt oder ehrlich zugibt.",
    reach:
      "Zeigen beweist: Dieses Messer ist jetzt bekannt. Ein Messer erreicht auf jeder Seite nur den Nächsten, der noch dabei ist.",
    rightCall:
      "Eine bekannte Waffe braucht einen Münzwurf. Wer richtig rät, trifft und behält sie. Wer raus ist, bekommt nichts, und alle Angebote verfallen.",
    secretShot: "Eine geheime Waffe braucht keine Münze: Sie trifft immer. Und eine Pistole erreicht jeden.",
    dropped: "Wer raus ist, lässt seine Waffe fallen. Alle außer dem Angreifer dürfen zugreifen. Schnell!",
    grabbed: "Wer zuerst zugreift, bekommt die Waffe, und alle wissen, wer sie hat.",
    armed:
      "Du warst schneller: Sie gehört dir, und alle wissen es. Nutze sie mit „Angreifen“, oder behalte sie als Argument.",
    wrongCall:
      "Die Waffe war bekannt, also entschied die Münze. Wer falsch rät, verfehlt und lässt sie fallen. Alle dürfen zugreifen.",
  },
  advice: {
    wait: "Warte ab",
    claim: (slip) => `Behaupte „${slip}“`,
    attack: (name) => `Greif ${name} an`,
    offer: (shares) => `Biete ${shares}`,
    back: (offer) => `Stimm Angebot ${offer} zu`,
  },
};

export const gentle: typeof en.gentle = {
  slips: { ...words.slips, gun: "Wasser\u00adpistole", knife: "Torte" },
  piles: { ...words.piles, weapon: "Streichzettel" },
  jobTalk:
    "Jobzettel ändern keine Regel: Sie liefern nur Argumente. Die Streiche werden gezogen, wenn alle bereit sind.",
  says: { ...words.says, threatens: "warnt" },
  phrases: {
    threaten: { ...words.phrases.threaten, kind: "Warnen" },
    promise: { ...words.phrases.promise, words: "Ich spiele dir keinen Streich." },
    accuse: { ...words.phrases.accuse, words: "Du führst etwas im Schilde, oder du lügst." },
  },
  sheets: { ...words.sheets, attack: "Streich" },
  mayNotTake: (weapon) => `Du darfst ${weapon} nicht nehmen: Das war dein eigener Streich.`,
  claimEndsSecret: "Wer seinen Streich zeigt oder wahrheitsgemäß nennt, hat kein Geheimnis mehr.",
  claimAbout: { ...words.claimAbout, weapon: "Sag, auf deinem Streichzettel steht:" },
  show: { ...words.show, weapon: "Streichzettel zeigen" },
  attackRules:
    "Ein geheimer Streich klappt immer. Bei einem bekannten entscheidet die Münze, und wer verfehlt, lässt alles fallen. Eine Torte erreicht nur Nachbarn.",
  confirm: { gun: (name) => `Ja, ${name} nass spritzen`, knife: (name) => `Ja, Torte für ${name}` },
  callIt: "Dein Streich ist bekannt, also entscheidet die Münze. Sag an:",
  useSecret: "Lieber den geheimen nehmen",
  guide: {
    ...words.guide,
    weapon:
      "Jetzt kann jemand einen Streich planen. Sieh dir deinen Streichzettel an: Ein geheimer Streich wirft sofort raus.",
    agree:
      "Haken zeigen, wer wofür ist. Willst du abschließen, stimm dem Angebot mit den meisten zu. Oder halte durch, oder spiel einen Streich. Die Glühbirne gibt einen Tipp.",
    grab: "Etwas liegt auf dem Tisch. Wer zuerst zugreift, bekommt es.",
    done: "Das ist das ganze Spiel. Unten siehst du, wer gelogen hat. Hast du wegen der Streiche anders verhandelt?",
  },
  lessons: {
    ...words.lessons,
    secret: "Das kann gelogen sein. Ein Streich bleibt geheim, bis man ihn zeigt, spielt oder ehrlich zugibt.",
    reach:
      "Zeigen beweist: Diese Torte ist jetzt bekannt. Eine Torte erreicht auf jeder Seite nur den Nächsten, der noch dabei ist.",
    rightCall:
      "Ein bekannter Streich braucht einen Münzwurf. Wer richtig rät, dem gelingt er, und er behält ihn. Wer raus ist, bekommt nichts, und alle Angebote verfallen.",
    secretShot: "Ein geheimer Streich braucht keine Münze: Er gelingt immer. Und eine Wasserpistole erreicht jeden.",
    dropped:
      "Wer raus ist, lässt seinen Streich fallen. Alle dürfen zugreifen, außer wer ihn rausgeworfen hat. Schnell!",
    grabbed: "Wer zuerst zugreift, bekommt den Streich, und alle wissen, wer ihn hat.",
    armed:
      "Du warst schneller: Er gehört dir, und alle wissen es. Nutze ihn mit „Streich“, oder behalte ihn als Argument.",
    wrongCall:
      "Der Streich war bekannt, also entschied die Münze. Wer falsch rät, verfehlt und lässt ihn fallen. Alle dürfen zugreifen.",
  },
  advice: { ...words.advice, attack: (name) => `Spiel ${name} einen Streich` },
};
