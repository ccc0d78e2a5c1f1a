import type * as english from "../en/games.ts";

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
  },
  reasons: {
    bust: "Te has pasado",
    surrender: "Te has rendido",
    "even-money": "Cobrado a la par",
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
  decks: (count) => (count === 1 ? "1 baraja" : `${count} barajas`),
  noSplitting: "Esta mesa no permite separar",
  mostHands: (count) => `Esta mesa permite ${count} manos como máximo`,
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
    "no-surrender-after-split": "Una mano separada no puede rendirse",
  },
  doublesOnlyOn: (low, high) => `Esta mesa solo dobla de ${low} a ${high} duros`,
  notAPair: {
    rank: () => "Las dos cartas no son iguales",
    value: () => "Las dos cartas no son del mismo valor",
  },
  felt: {
    pays: (won, staked) => `El blackjack paga ${won} a ${staked}`,
    hitsSoft17: "El crupier pide con 17 blando",
    standsOnSoft17: "El crupier se planta con 17",
    tiesLose: "El empate pierde",
    charlie: (cards) => `Charlie de ${cards} cartas`,
    insurance: "El seguro paga 2 a 1",
    surrender: "Rendición por la mitad",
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
  refusals: {
    "at-21": "Una mano de 21 no admite más cartas",
    "two-cards-only": "Solo se separa una mano de dos cartas",
    "no-insurance": "Esta mesa no ofrece seguro",
    "no-ace": "Solo hay seguro si el crupier muestra un as",
  },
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
  tagline: "El clásico. Contra la banca, o dos en un mismo móvil.",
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

export const games: typeof english.games = { common, blackjack, caribbean21, sevenAndAHalf };
