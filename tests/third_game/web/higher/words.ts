export const en = {
  words: {
    title: "Higher",
    size: "2–4 players",
    pitch: "The highest die that stays wins.",
    steps: ["Look at your die, then stay or fold."],
    sections: [{ title: "Ties", points: ["Equal dice share the win."] }],
    byline: "Higher is a test.",
    credits: "Higher is a test.",
    options: {
      preset: { label: "Die", choices: { cube: "Cube", coin: "Coin" } },
      sides: { label: "Sides" },
    },
    yourDie: (die: number) => `Your die shows ${die}`,
    stay: "Stay",
    fold: "Fold",
  },
};

export const es: typeof en = {
  words: {
    title: "Higher",
    size: "2–4 jugadores",
    pitch: "Gana el dado más alto que se queda.",
    steps: ["Mira tu dado, y quédate o retírate."],
    sections: [{ title: "Empates", points: ["Los dados iguales comparten la victoria."] }],
    byline: "Higher es una prueba.",
    credits: "Higher es una prueba.",
    options: {
      preset: { label: "Dado", choices: { cube: "Cubo", coin: "Moneda" } },
      sides: { label: "Caras" },
    },
    yourDie: (die) => `Tu dado marca ${die}`,
    stay: "Quedarse",
    fold: "Retirarse",
  },
};

export const de: typeof en = {
  words: {
    title: "Higher",
    size: "2–4 Personen",
    pitch: "Der höchste Würfel, der bleibt, gewinnt.",
    steps: ["Sieh deinen Würfel an, dann bleib oder steig aus."],
    sections: [{ title: "Gleichstand", points: ["Gleiche Würfel teilen den Sieg."] }],
    byline: "Higher ist ein Test.",
    credits: "Higher ist ein Test.",
    options: {
      preset: { label: "Würfel", choices: { cube: "Kubus", coin: "Münze" } },
      sides: { label: "Seiten" },
    },
    yourDie: (die) => `Dein Würfel zeigt ${die}`,
    stay: "Bleiben",
    fold: "Aussteigen",
  },
};
