import type * as en from "./en";

export const words: typeof en.words = {
  title: "The Robbery",
  size: "2–12 jugadores · negociación",
  pitch: "Hablad hasta acordar el reparto del dinero. Puede que alguien esconda algo.",
  steps: [
    "Sacas dos papeletas secretas: cómo salió tu trabajo y quizá un arma. Se puede mentir.",
    "No hay turnos. Propón un reparto del dinero o apoya el de otra persona.",
    "Cuando todos los que quedan apoyan una oferta, gana la parte mayor.",
  ],
  byline: "The Robbery es un proyecto estudiantil del curso Experimental Game Design de la Northeastern University.",
  contentNote:
    "En este juego se puede mentir, amenazar y dejar fuera a otros con armas ficticias. No se muestra nada explícito, y puedes mirar en vez de jugar.",
  options: {
    preset: {
      label: "Versión",
      choices: { peaceful: "Pacífica", stakes: "Apuestas", standard: "Estándar" },
      why: {
        peaceful: "Una pistola. Todo el dinero se devuelve.",
        stakes: "Una pistola. Quien más recibe se queda su parte.",
        standard: "Una pistola y un cuchillo. Quien más recibe se queda su parte.",
      },
    },
    clock: { label: "Tiempo para acordar", hint: "Si se agota, no gana nadie." },
    guns: { label: "Pistolas" },
    knives: { label: "Cuchillos" },
    slips: { label: "Papeletas por montón" },
    failures: { label: "Trabajos fallidos" },
    bank: { label: "Dinero de la banca" },
    stakes: {
      label: "Apuesta de cada asiento",
      hint: "Una cantidad por asiento, lo que también fija el número de jugadores. Una sola cantidad vale para todos.",
    },
    payout: {
      label: "El dinero",
      choices: { richest: "La parte mayor se conserva", returned: "Se devuelve todo", shares: "Cada cual conserva su parte" },
    },
    ties: {
      label: "Empate en la parte mayor",
      choices: { share: "Ganan todos los empatados", nobody: "No gana nadie" },
    },
    knife_reach: {
      label: "Los vecinos son",
      choices: { living: "Los más cercanos que siguen dentro", seat: "Solo las sillas contiguas" },
    },
    fumbler_may_take: { label: "Quien falla puede recogerlo" },
    talk: { label: "Amenazas, promesas y acusaciones son jugadas" },
  },
  problems: {
    weapons: (_, most) => `Harían falta más papeletas que las ${most} de un montón.`,
    pot: (least, most) => `Las apuestas y el dinero de la banca deben sumar entre ${least} y ${most}.`,
  },
  bots: {
    peacemaker: { name: "Pacificador", about: "Quiere un trato justo, y pronto." },
    haggler: { name: "Regateador", about: "Pide más y cede despacio." },
    opportunist: { name: "Oportunista", about: "Farolea y aprovecha cualquier ocasión." },
    fearful: { name: "Miedoso", about: "Se adelanta a quien parezca una amenaza." },
  },
  phrases: {
    deal: "¡Trato hecho!",
    no_deal: "Ni hablar.",
    split_evenly: "A partes iguales.",
    need_more: "Merezco más.",
    trust_me: "Confía en mí.",
    prove_it: "Demuéstralo.",
    liar: "¡Mentira!",
    stay_calm: "Que no cunda el pánico.",
  },
  refusals: {
    jobs_only: "De momento solo se habla del trabajo.",
    coin_first: "La moneda sigue en el aire.",
    eliminated: "Estás fuera y ya no juegas.",
    same_claim: "Eso ya lo has dicho.",
    same_statement: "Ya lo has dicho, y sigue en pie.",
    no_talk: "En esta mesa eso no es una jugada.",
    already_shown: "Ya has enseñado esa papeleta.",
    no_weapon: "No tienes eso.",
    needs_call: "Ya no es un secreto: pide cara o cruz.",
    no_call: "Sigue siendo un secreto, así que no se lanza la moneda.",
    out_of_reach: "Eso solo alcanza a tus vecinos.",
    already_taken: "Alguien se lo ha llevado antes.",
    nothing_to_take: "Ya no está sobre la mesa.",
    own_fumble: "En esta mesa no puedes recoger lo que se te ha caído.",
    own_victim: "No puedes quedarte lo de alguien a quien has dejado fuera.",
    over_pot: "Las partes suman más que el botín.",
    share_for_eliminated: "Quien está fuera no recibe parte.",
    no_such_offer: "Esa oferta ha cambiado o ya no está. Vuelve a mirar.",
    already_backing: "Ya apoyas esa oferta.",
    not_backing: "No apoyas ninguna oferta.",
  },
};

export const gentle: typeof en.gentle = {
  steps: [
    "Sacas dos papeletas secretas: cómo salió tu trabajo y quizá una broma. Se puede mentir.",
    ...words.steps.slice(1),
  ],
  contentNote:
    "En este juego se puede mentir, farolear y dejar fuera a otros con pistolas de agua y tartas. Puedes mirar en vez de jugar.",
  options: {
    ...words.options,
    talk: { label: "Advertencias, promesas y acusaciones son jugadas" },
    preset: {
      ...words.options.preset,
      why: {
        peaceful: "Una pistola de agua. Todo el dinero se devuelve.",
        stakes: "Una pistola de agua. Quien más recibe se queda su parte.",
        standard: "Una pistola de agua y una tarta. Quien más recibe se queda su parte.",
      },
    },
    guns: { label: "Pistolas de agua" },
    knives: { label: "Tartas" },
  },
};
