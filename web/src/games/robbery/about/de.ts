import type * as en from "./en";

export const words: typeof en.words = {
  title: "The Robbery",
  size: "2–12 Personen · Verhandeln",
  pitch: "Redet, bis alle einig sind, wie das Geld geteilt wird. Vielleicht verbirgt jemand etwas.",
  steps: [
    "Du ziehst zwei geheime Zettel: wie dein Job lief, und vielleicht eine Waffe. Lügen ist erlaubt.",
    "Es gibt keine Reihenfolge. Schlag eine Aufteilung vor oder unterstütze eine andere.",
    "Unterstützen alle Verbliebenen ein Angebot, gewinnt der größte Anteil.",
  ],
  byline: "The Robbery ist ein Studienprojekt aus dem Kurs Experimental Game Design der Northeastern University.",
  contentNote:
    "In diesem Spiel darf man lügen, drohen und andere mit gespielten Waffen ausschalten. Nichts Drastisches wird gezeigt, und du darfst auch nur zuschauen.",
  options: {
    preset: {
      label: "Variante",
      choices: { peaceful: "Friedlich", stakes: "Einsatz", standard: "Standard" },
      why: {
        peaceful: "Eine Pistole. Alles Geld geht zurück.",
        stakes: "Eine Pistole. Wer am meisten bekommt, behält den Anteil.",
        standard: "Pistole und Messer. Wer am meisten bekommt, behält den Anteil.",
      },
    },
    clock: { label: "Zeit zum Einigen", hint: "Läuft sie ab, gewinnt niemand." },
    guns: { label: "Pistolen" },
    knives: { label: "Messer" },
    slips: { label: "Zettel je Stapel" },
    failures: { label: "Gescheiterte Jobs" },
    bank: { label: "Geld von der Bank" },
    stakes: {
      label: "Einsatz je Platz",
      hint: "Ein Betrag je Platz. Das legt auch die Zahl der Mitspielenden fest. Ein einzelner Betrag gilt für alle.",
    },
    payout: {
      label: "Das Geld",
      choices: { richest: "Der größte Anteil bleibt", returned: "Alles geht zurück", shares: "Alle behalten ihren Anteil" },
    },
    ties: {
      label: "Gleichstand beim größten Anteil",
      choices: { share: "Alle an der Spitze gewinnen", nobody: "Niemand gewinnt" },
    },
    knife_reach: {
      label: "Nachbarn sind",
      choices: { living: "Die Nächsten, die noch dabei sind", seat: "Nur die Stühle nebenan" },
    },
    fumbler_may_take: { label: "Wer patzt, darf wieder zugreifen" },
    talk: { label: "Drohen, Versprechen und Beschuldigen sind Züge" },
  },
  problems: {
    weapons: (_, most) => `Dafür bräuchte es mehr Zettel als die ${most} eines Stapels.`,
    pot: (least, most) => `Einsätze und Geld der Bank müssen zusammen ${least} bis ${most} ergeben.`,
  },
  bots: {
    peacemaker: { name: "Friedensstifter", about: "Will bald einen fairen Deal." },
    haggler: { name: "Feilscher", about: "Verlangt mehr und gibt nur langsam nach." },
    opportunist: { name: "Opportunist", about: "Blufft und nutzt jede Gelegenheit." },
    fearful: { name: "Ängstlich", about: "Kommt jedem zuvor, der bedrohlich wirkt." },
  },
  phrases: {
    deal: "Abgemacht!",
    no_deal: "Niemals.",
    split_evenly: "Teilen wir gerecht.",
    need_more: "Mir steht mehr zu.",
    trust_me: "Vertrau mir.",
    prove_it: "Beweis es.",
    liar: "Gelogen!",
    stay_calm: "Alle ruhig bleiben.",
  },
  refusals: {
    jobs_only: "Im Moment geht es nur um den Job.",
    coin_first: "Die Münze ist noch in der Luft.",
    eliminated: "Du bist raus und machst keine Züge mehr.",
    same_claim: "Das hast du schon gesagt.",
    same_statement: "Das hast du schon gesagt, und es gilt noch.",
    no_talk: "An diesem Tisch ist das kein Zug.",
    already_shown: "Diesen Zettel hast du schon gezeigt.",
    no_weapon: "Das hast du nicht.",
    needs_call: "Das ist kein Geheimnis mehr: Sag Kopf oder Zahl an.",
    no_call: "Das ist noch geheim, also wird keine Münze geworfen.",
    out_of_reach: "Das reicht nur bis zu deinen Nachbarn.",
    already_taken: "Jemand anderes hat zuerst zugegriffen.",
    nothing_to_take: "Das liegt nicht mehr auf dem Tisch.",
    own_fumble: "An diesem Tisch darfst du nicht aufheben, was dir heruntergefallen ist.",
    own_victim: "Du darfst nichts von jemandem nehmen, der durch dich ausgeschieden ist.",
    over_pot: "Die Anteile ergeben mehr als die Beute.",
    share_for_eliminated: "Wer raus ist, bekommt keinen Anteil.",
    no_such_offer: "Das Angebot wurde geändert oder ist weg. Schau noch einmal hin.",
    already_backing: "Du unterstützt dieses Angebot schon.",
    not_backing: "Du unterstützt kein Angebot.",
  },
};

export const gentle: typeof en.gentle = {
  steps: [
    "Du ziehst zwei geheime Zettel: wie dein Job lief, und vielleicht einen Scherzartikel. Lügen ist erlaubt.",
    ...words.steps.slice(1),
  ],
  contentNote:
    "In diesem Spiel darf man lügen, bluffen und andere mit Wasserpistolen und Torten hinauswerfen. Du darfst auch nur zuschauen.",
  options: {
    ...words.options,
    talk: { label: "Warnen, Versprechen und Beschuldigen sind Züge" },
    preset: {
      ...words.options.preset,
      why: {
        peaceful: "Eine Wasserpistole. Alles Geld geht zurück.",
        stakes: "Eine Wasserpistole. Wer am meisten bekommt, behält den Anteil.",
        standard: "Wasserpistole und Torte. Wer am meisten bekommt, behält den Anteil.",
      },
    },
    guns: { label: "Wasserpistolen" },
    knives: { label: "Torten" },
  },
};
