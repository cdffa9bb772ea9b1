import { list } from "../../../i18n/format";
import type * as en from "./en";

export const words: typeof en.words = {
  stages: { jobs: "¿Cómo salió el golpe?", talks: "Repartid el dinero" },
  beforeDraw: "Se van a sacar las papeletas del golpe.",
  jobTalk:
    "Las papeletas del golpe no cambian ninguna regla: sirven para discutir. Las armas se sacan cuando todos estén listos.",
  ring: "Los asientos, en sentido horario",
  recent: "Lo ocurrido, empezando por lo último",
  pot: "El bote:",

  slips: { success: "Éxito", failure: "Fracaso", gun: "Pistola", knife: "Cuchillo", nothing: "Nada" },
  sides: { heads: "Cara", tails: "Cruz" },
  piles: { job: "Tu golpe", weapon: "Tu arma" },
  pressToLook: "pulsa para ver",
  notDrawn: "aún sin sacar",
  stillSecret: "aún en secreto",
  known: "ya se sabe",
  lost: "se te cayó",

  quoted: (slip) => `«${slip}»`,
  claims: "afirma",
  drew: "sacó",
  holds: (weapon) => `tiene ${weapon}`,
  onTable: (weapon) => `En la mesa: ${weapon}`,
  backs: (offer) => `apoya la ${offer}`,
  outBy: (name) => `fuera, por ${name}`,
  winner: "gana",
  ready: "A punto",
  youAreOut: "Estás fuera. Puedes mirar y hablar con quienes también lo están.",

  sheets: { claim: "Afirmar", offer: "Hacer oferta", attack: "Atacar" },
  doneTalking: "Estoy a punto",
  grab: (weapon) => `Tomar ${weapon}`,
  mayNotTake: (weapon) => `No puedes tomar ${weapon}: cayó por tu propio ataque.`,

  claimRules: "Una afirmación puede ser mentira. Enseñar la papeleta es una prueba.",
  claimEndsSecret: "Enseñar un arma, o afirmar con verdad que la tienes, acaba con su secreto.",
  claimAbout: { job: "Di que tu papeleta del golpe pone…", weapon: "Di que tu papeleta de arma pone…" },
  show: { job: "Enseñar la papeleta del golpe", weapon: "Enseñar la papeleta de arma" },

  speakTo: (name) => `Hablar a ${name}`,
  tapAChair: "Toca una silla para hablar.",
  talkRules: "Lo oyen todos y no obliga a nadie. Sustituye a lo último que dijiste de esa clase.",
  targetIsOut: "Esa persona está fuera.",
  saidAlready: "(dicho)",
  says: { threatens: "amenaza a", promises: "promete paz a", accuses: "acusa a" },
  phrases: {
    threaten: { kind: "Amenazar", words: "Apoya lo que yo apoyo, o verás." },
    promise: { kind: "Prometer", words: "No te atacaré." },
    accuse: { kind: "Acusar", words: "Llevas un arma, o mientes." },
  },

  attackRules:
    "Un arma secreta nunca falla. Con una conocida decide una moneda, y si fallas se te cae. El cuchillo solo alcanza a un vecino.",
  attackWith: "¿Con qué?",
  attackWhom: "¿A quién?",
  chooseTarget: "Elige un objetivo",
  confirm: { gun: (name) => `Sí, disparar a ${name}`, knife: (name) => `Sí, apuñalar a ${name}` },
  callIt: "Tu arma es conocida, así que decide una moneda. Elige:",
  useSecret: "Usar mejor la secreta",
  unarmed: (weapon) => `No tienes ${weapon}. Nadie sabe que lo intentaste.`,
  outOfReach: "Esa persona está fuera de tu alcance. Nadie sabe que lo intentaste.",

  offers: "Ofertas",
  noOffers: "Aún no hay ofertas. La partida acaba cuando todos apoyan la misma.",
  yourShare: (share, net) => `${share} para ti, neto ${net}.`,
  net: "neto",
  wouldBreakEven: "Cada cual recuperaría lo que puso",
  offersCleared: "Una eliminación anula todas las ofertas. La partida acaba cuando quienes quedan apoyan una nueva.",
  offerBy: (offer) => `N.º ${offer}, de `,
  backers: (count, living) => `${count} de ${living}`,
  wouldKeep: (names, amount) =>
    `${list(names)} se ${names.length > 1 ? `quedarían ${amount} por cabeza` : `quedaría ${amount}`}`,
  wouldWin: (names) => `${list(names)} ${names.length > 1 ? "ganarían" : "ganaría"}`,
  everybody: "Cada cual",
  nobodyWouldWin: "No ganaría nadie",
  back: "Apoyar",
  unback: "Retirar",
  counter: "Cambiar",
  largestWins: "Solo la parte mayor gana y se conserva.",
  largestWinsAllKeep: "Gana la parte mayor, y cada cual conserva la suya.",
  largestWinsHonour: "Gana la parte mayor, pero todo el dinero se devuelve.",
  ties: { share: "Si hay empate, ganan todos los empatados.", nobody: "Si hay empate, no gana nadie." },
  shareOf: (name) => `Parte de ${name}`,
  splitEvenly: "A partes iguales",
  sendOffer: "Ofrecer",
  leftOver: (left, pot) => `Sin repartir: ${left} de ${pot}`,
  tooMuch: (excess) => `Eso supera el bote en ${excess}.`,
  wholeAmounts: "Cada parte es una cantidad entera, en cifras.",

  everybodyWins: "¡Gana todo el mundo!",
  everybodyTies: "Empate general.",
  yourNet: (net) => `Tu neto: ${net}.`,
  endings: {
    even: "A partes iguales: nadie gana ni pierde dinero.",
    shares: "Cada cual conserva su parte. El resto se devuelve.",
    kept: (amount, winners) =>
      `Se conserva la parte mayor, ${amount}${winners > 1 ? " por cabeza" : ""}. El resto se devuelve.`,
    returned: "La parte mayor se lleva la gloria. Todo el dinero se devuelve.",
    time: "Discutisteis hasta que llegó la policía. Todo el dinero se devuelve.",
    tie: "Empate en la parte mayor. Tan justo que todo el dinero se devuelve.",
    empty: "Acordasteis no llevaros nada. El banco está conmovido.",
  },
  ledger: { who: "Quién", share: "Parte", kept: "Se queda", refund: "Recupera", net: "Neto", bank: "El banco" },
  showHaggling: "Mostrar todas las ofertas",
  showMore: "Mostrar más",
  truth: "Verdad:",
  lie: "¡Mentira! Sacó",

  guide: {
    job: "Habéis robado un banco y toca repartir. Primero, pulsa tu papeleta del golpe para verla.",
    claim:
      "Solo tú la has visto, y no cambia ninguna regla. Pulsa Afirmar para mentir, decir la verdad o enseñarla como prueba.",
    ready: "Lo que va entre comillas no prueba nada. Cuando hayas oído bastante, di que estás a punto.",
    weapon: "Ahora alguien puede ir armado. Mira tu papeleta de arma: un arma secreta elimina al instante.",
    offer: "La partida acaba cuando todos apoyan la misma oferta. Apoya una o haz la tuya.",
    agree:
      "Las marcas indican quién apoya qué. Para acabar, apoya la oferta que tenga más. O resiste, o ataca. La bombilla da una pista.",
    grab: "Ha caído un arma. Se la queda quien la tome primero.",
    alone: "Solo quedas tú. Haz cualquier oferta y la partida termina.",
    done: "Ese es todo el juego. Abajo verás quién mintió. ¿Cambiaron las armas tu forma de negociar?",
  },
  lessons: {
    payout:
      "Una oferta reparte el dinero. Solo gana y se cobra la parte mayor; si hay empate, cada una. El resto se devuelve.",
    secret: "Puede ser mentira. Un arma es secreta hasta que su dueño la enseña, la usa o dice de verdad que la tiene.",
    reach:
      "Enseñar es probar: este cuchillo ya es conocido. Un cuchillo solo alcanza, a cada lado, a quien siga en juego más cerca.",
    rightCall:
      "Un arma conocida exige cara o cruz. Quien acierta da en el blanco y la conserva. Quien queda fuera no cobra, y se borran todas las ofertas.",
    secretShot: "Un arma secreta no necesita moneda: nunca falla. Y una pistola alcanza a cualquiera.",
    dropped: "Quien queda fuera suelta su arma. Puede tomarla cualquiera, menos quien atacó. ¡Rápido!",
    grabbed: "El arma es de quien la toma primero, y todos saben quién la tiene.",
    armed: "Has llegado antes: es tuya, y todos lo saben. Pulsa Atacar para usarla, o guárdala como argumento.",
    wrongCall:
      "El arma era conocida, así que decidió la moneda. Quien no acierta falla y la suelta: cualquiera puede tomarla.",
  },
  advice: {
    wait: "Espera",
    claim: (slip) => `Afirma «${slip}»`,
    attack: (name) => `Ataca a ${name}`,
    offer: (shares) => `Ofrece ${shares}`,
    back: (offer) => `Apoya la oferta ${offer}`,
  },
};

export const gentle: typeof en.gentle = {
  slips: { ...words.slips, gun: "Pistola de agua", knife: "Tarta" },
  piles: { ...words.piles, weapon: "Tu broma" },
  jobTalk:
    "Las papeletas del golpe no cambian ninguna regla: sirven para discutir. Las bromas se sacan cuando todos estén listos.",
  says: { ...words.says, threatens: "advierte a" },
  phrases: {
    threaten: { ...words.phrases.threaten, kind: "Advertir" },
    promise: { ...words.phrases.promise, words: "No te gastaré ninguna broma." },
    accuse: { ...words.phrases.accuse, words: "Tramas algo, o mientes." },
  },
  sheets: { ...words.sheets, attack: "Broma" },
  mayNotTake: (weapon) => `No puedes tomar ${weapon}: cayó por tu propia broma.`,
  claimEndsSecret: "Enseñar una broma, o afirmar con verdad que la tienes, acaba con su secreto.",
  claimAbout: { ...words.claimAbout, weapon: "Di que tu papeleta de broma pone…" },
  show: { ...words.show, weapon: "Enseñar la papeleta de broma" },
  attackRules:
    "Una broma secreta nunca falla. Con una conocida decide una moneda, y si fallas se te cae. La tarta solo alcanza a un vecino.",
  confirm: { gun: (name) => `Sí, mojar a ${name}`, knife: (name) => `Sí, tartazo a ${name}` },
  callIt: "Tu broma es conocida, así que decide una moneda. Elige:",
  offersCleared:
    "Cuando alguien queda fuera se anulan las ofertas. La partida acaba cuando quienes quedan apoyan una nueva.",
  guide: {
    ...words.guide,
    weapon:
      "Ahora alguien puede tener una broma. Mira tu papeleta: una broma secreta deja a alguien fuera al instante.",
    agree:
      "Las marcas indican quién apoya qué. Para acabar, apoya la oferta que tenga más. O resiste, o gasta una broma. La bombilla da una pista.",
    grab: "Ha caído algo. Se lo queda quien lo tome primero.",
    done: "Ese es todo el juego. Abajo verás quién mintió. ¿Cambiaron las bromas tu forma de negociar?",
  },
  lessons: {
    ...words.lessons,
    secret:
      "Puede ser mentira. Una broma es secreta hasta que su dueño la enseña, la gasta o dice de verdad que la tiene.",
    reach:
      "Enseñar es probar: esta tarta ya es conocida. Una tarta solo alcanza, a cada lado, a quien siga en juego más cerca.",
    rightCall:
      "Una broma conocida exige cara o cruz. A quien acierta le sale, y la conserva. Quien queda fuera no cobra, y se borran todas las ofertas.",
    secretShot: "Una broma secreta no necesita moneda: nunca falla. Y una pistola de agua alcanza a cualquiera.",
    dropped: "Quien queda fuera suelta su broma. Puede tomarla cualquiera, menos quien lo dejó fuera. ¡Rápido!",
    grabbed: "La broma es de quien la toma primero, y todos saben quién la tiene.",
    armed: "Has llegado antes: es tuya, y todos lo saben. Pulsa Broma para usarla, o guárdala como argumento.",
    wrongCall:
      "La broma era conocida, así que decidió la moneda. Quien no acierta falla y la suelta: cualquiera puede tomarla.",
  },
  advice: { ...words.advice, attack: (name) => `Gasta una broma a ${name}` },
};
