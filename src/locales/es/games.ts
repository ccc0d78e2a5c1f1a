import type * as english from "../en/games.ts";

const times = (count: number) => (count === 1 ? "una vez" : `${count} veces`);

export const common: typeof english.common = {
  refusals: {
    "not-in-game": "Este juego no tiene esa jugada",
    "no-decision": "Ninguna mano espera una jugada",
    "answer-first": "Responde antes a la oferta del crupier",
    "not-offered": "El crupier no ofrece eso ahora",
    "bank-draws-or-stands": "La banca solo puede pedir o plantarse",
    "short-purse": "No tienes fichas suficientes",
    "fully-insured": "El seguro ya es la mitad de lo que hay en juego",
    "fixed-insurance": "El seguro es justo la mitad de la apuesta",
    "odd-insurance": "El seguro debe ser mayor que cero, en centésimas de ficha",
    "over-insured": "El seguro no puede pasar de la mitad de lo que hay en juego",
    "no-insurance": "Esta mesa no ofrece seguro",
    "no-ace": "Solo hay seguro si el crupier muestra un as",
    "two-cards-only": "Solo se separa una mano de dos cartas",
    "fixed-double": "Aquí se dobla por toda la apuesta",
    "odd-double": "Se dobla con fichas enteras, de 1 hasta lo apostado",
    "no-raise": "En esta mesa no se puede subir",
    "raise-first": "Solo se puede subir como primera jugada",
    "odd-raise": "Se sube con fichas enteras, de 1 hasta el máximo de la mesa",
    "short-bank": "La banca no podría pagar una apuesta mayor",
  },
  reasons: {
    bust: "Te has pasado",
    surrender: "Te has rendido",
    "even-money": "Cobrado a la par",
    "surrender-beaten": "El crupier tiene blackjack: la rendición no vale",
    "original-bet-only": "El crupier tiene blackjack: solo se pierde la apuesta inicial",
    void: "Sin cartas: se devuelve lo apostado",
  },
  ranks: {
    ...{ A: "as", 2: "dos", 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis", 7: "siete", 8: "ocho" },
    ...{
      9: "nueve",
      T: "diez",
      J: "jota",
      Q: "dama",
      K: "rey",
      1: "as",
      10: "sota",
      11: "caballo",
      12: "rey",
    },
  },
  card: (rank, suit) => `${rank} de ${suit}`,
  suits: {
    french: { s: "picas", h: "corazones", d: "diamantes", c: "tréboles" },
    spanish: { o: "oros", c: "copas", e: "espadas", b: "bastos" },
  },
  faceDown: "una carta tapada",
  decks: (count) => (count === 1 ? "1 baraja" : `${count} barajas`),
  noSplitting: "Esta mesa no permite separar",
  mostHands: (count) => `Esta mesa permite ${count} manos como máximo`,
  mostDoubles: (count) => `En esta mesa cada mano se dobla ${times(count)} como máximo`,
  doublesAHand: (count) => `Se dobla ${times(count)} por mano`,
  notAPair: {
    rank: () => "Las dos cartas no son iguales",
    value: () => "Las dos cartas no son del mismo valor",
  },
  dealer: "Crupier",
};

const showdown = {
  "dealer-bust": "El crupier se pasa",
  higher: "Más que el crupier",
  lower: "El crupier tiene más",
  "tie-loses": "El crupier gana los empates",
};

const blackjack: typeof english.games.blackjack = {
  title: "Blackjack",
  tagline: "Acércate a 21 más que el crupier, con las reglas que elijas.",
  dealer: "Crupier",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    charlie: "Charlie: tantas cartas sin pasarse",
    "dealer-blackjack": "El crupier tiene blackjack",
    tie: "Mismos puntos: apuesta devuelta",
  },
  refusals: {
    "hand-complete": "Esta mano no admite más cartas",
    "split-ace": "Los ases separados reciben una sola carta",
    "first-two-cards": "Solo se puede con dos cartas",
    "no-double-after-split": "Esta mesa no permite doblar tras separar",
    "no-resplit-aces": "Los ases solo se separan una vez",
    "no-surrender": "Esta mesa no permite rendirse",
    "no-surrender-under-ace": "Esta mesa no permite rendirse contra un as",
    "no-surrender-after-split": "Una mano separada no puede rendirse",
  },
  doublesOnlyOn: (low, high) => `Esta mesa solo dobla de ${low} a ${high} duros`,
  felt: {
    pays: (won, staked) => `El blackjack paga ${won} a ${staked}`,
    hitsSoft17: "El crupier pide con 17 blando",
    standsOnSoft17: "El crupier se planta con 17",
    tiesLose: "El empate pierde",
    charlie: (cards) => `Charlie de ${cards} cartas`,
    insurance: "El seguro paga 2 a 1",
    surrender: "Rendición por la mitad",
    surrenderNotAce: "Rendición, salvo contra un as",
    takes: {
      original: "Solo se pierde la apuesta inicial",
      "original-and-busted": "Solo apuestas iniciales y pasadas",
    },
    doubleOn: (low, high) => `Se dobla de ${low} a ${high}`,
    peek: { ace: "Solo mira con as", none: "El crupier no mira" },
  },
};

const caribbean21: typeof english.games.caribbean21 = {
  title: "Caribbean 21",
  tagline: "Separa lo que quieras y dobla una y otra vez. El as vale 1.",
  dealer: "Crupier",
  natural: "Caribbean 21",
  reasons: {
    ...showdown,
    caribbean21: "Caribbean 21",
    "dealer-caribbean21": "El crupier tiene Caribbean 21",
  },
  refusals: { "at-21": "Una mano de 21 no admite más cartas" },
  felt: {
    pays: "Caribbean 21 paga 3 a 2",
    aces: "El as vale 1",
    tiesLose: "El empate pierde",
    topTieWins: "El empate pierde, salvo con Caribbean 21",
    stands: "El crupier se planta con 17",
    bonusOnBet: "Premio sobre la apuesta inicial",
    insurance: "El seguro paga 9 a 1",
  },
};

const sevenAndAHalf: typeof english.games.sevenAndAHalf = {
  title: "Siete y media",
  tagline: "El clásico. Contra la banca, para dos o con carta tapada, en familia.",
  dealer: "Banca",
  reasons: {
    "dealer-bust": "La banca se pasa",
    higher: "Más que la banca",
    lower: "La banca tiene más",
    "tie-loses": "La banca gana los empates",
  },
  refusals: { "at-seven-and-a-half": "Con siete y media no se piden más cartas" },
  felt: {
    aim: "Gana quien más se acerca a 7½",
    halves: { 40: "Las figuras valen ½", 48: "Ochos, nueves y figuras valen ½" },
    tiesLose: "La banca gana los empates",
    pays: "Se paga 1 a 1",
  },
};

const sieteYMedia: typeof english.games.sieteYMedia = {
  title: "Siete y media en familia",
  tagline: "Con carta tapada, subida y una banca que cambia de manos.",
  dealer: "Banca",
  natural: "7½ con dos cartas",
  reasons: {
    ...sevenAndAHalf.reasons,
    "seven-and-a-half": "Siete y media",
    "two-cards": "7½ con dos cartas",
    "bank-two-cards": "La banca tiene 7½ con dos cartas",
  },
  refusals: sevenAndAHalf.refusals,
  felt: {
    aim: sevenAndAHalf.felt.aim,
    bonus: {
      any: "7½ se paga 2 a 1",
      "two-card": "7½ con dos cartas se paga 2 a 1",
      none: sevenAndAHalf.felt.pays,
    },
    wildKing: "El rey de oros es comodín",
    standsOn: (total) => `La banca se planta con ${total}`,
    tiesLose: sevenAndAHalf.felt.tiesLose,
  },
};

const spanish21: typeof english.games.spanish21 = {
  title: "Spanish 21",
  tagline: "Sin dieces, pero tu 21 siempre gana, y algunos tienen premio.",
  dealer: "Crupier",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "twenty-one": "El 21 siempre gana",
    "five-cards": "21 con cinco cartas",
    "six-cards": "21 con seis cartas",
    "seven-cards": "21 con siete cartas o más",
    "mixed-bonus": "6-7-8 o 7-7-7",
    "suited-bonus": "6-7-8 o 7-7-7 del mismo palo",
    "spades-bonus": "6-7-8 o 7-7-7 de picas",
  },
  refusals: {
    "at-21": caribbean21.refusals["at-21"],
    "no-hit-after-double": "Una mano doblada no puede pedir",
    "surrender-first": "Solo puedes rendirte de entrada, o tras doblar",
  },
  felt: {
    always: "Tu 21 siempre gana",
    noTens: "Se juega sin dieces",
    cards: "21 con 5 cartas 3:2, con 6 2:1, con 7 3:1",
    suits: "6-7-8 o 7-7-7 3:2, de un palo 2:1, de picas 3:1",
    rescue: "Rendición, también tras doblar",
  },
};

const freeBet: typeof english.games.freeBet = {
  title: "Free Bet",
  tagline: "La casa paga por doblar y separar. El 22 del crupier empata.",
  dealer: "Crupier",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "dealer-22": "El crupier tiene 22: apuesta devuelta",
  },
  refusals: {
    "hand-complete": blackjack.refusals["hand-complete"],
    "split-ace": blackjack.refusals["split-ace"],
    "first-two-cards": blackjack.refusals["first-two-cards"],
  },
  felt: {
    push: "El 22 del crupier empata",
    doubles: "Doblas gratis con 9, 10 u 11 duros",
    splits: "Separas gratis, salvo los dieces",
  },
};

const sideBets: typeof english.games.sideBets = {
  "perfect-pairs": {
    title: "Perfect Pairs",
    short: "Pairs",
    lines: ["Pareja del mismo palo", "Pareja del mismo color", "Cualquier pareja"],
  },
  "21+3": {
    title: "21+3",
    short: "21+3",
    lines: ["Trío del mismo palo", "Escalera de color", "Trío", "Escalera", "Color"],
  },
  "lucky-ladies": {
    title: "Lucky Ladies",
    short: "Ladies",
    lines: [
      "Dos damas de corazones, con blackjack del crupier",
      "Dos damas de corazones",
      "20 con dos cartas idénticas",
      "20 del mismo palo",
      "Cualquier 20",
    ],
  },
  "match-dealer": {
    title: "Match the Dealer",
    short: "Match",
    lines: ["Cada carta idéntica a la del crupier", "Cada carta igual, de otro palo"],
  },
};

export const games: typeof english.games = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  freeBet,
  sieteYMedia,
  sideBets,
};
