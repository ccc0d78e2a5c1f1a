import type * as english from "../en/coach.ts";
import { locale } from "./numbers.ts";

const doing = {
  hit: "pedir",
  stand: "plantarse",
  double: "doblar",
  split: "separar",
  surrender: "rendirse",
  insure: "asegurarse",
  "even-money": "cobrar a la par",
  decline: "rechazar",
  raise: "subir",
  "hit-down": "pedir tapada",
};

const ifYou = { ...doing, hit: "si pides", stand: "si te plantas", double: "si doblas", split: "si separas" };

const ends = ({ move, win, lose, stake }: english.MoveChances, unit = " de las veces") =>
  `${ifYou[move]}, ganas ${win}${unit} y pierdes ${lose}${stake}`;

export const coach: typeof english.coach = {
  locale,
  percent: {
    under: (share) => `menos del ${share}`,
    over: (share) => `más del ${share}`,
    exactly: (share) => `el ${share}`,
  },
  chips: (amount) => `${amount} fichas`,
  underChips: (amount) => `menos de ${amount} fichas`,
  hand: {
    number: (number) => `Mano ${number}`,
    soft: (total) => `${total} blando`,
    pair: (value) => `pareja de ${value}`,
    aces: "pareja de ases",
    against: (hand, upCard) => `${hand} contra ${upCard}`,
    ace: "un as",
  },
  odds: {
    first: {
      win: (move, chance) => `${ifYou[move]}, ganas ${chance} de las veces`,
      lose: (move, chance) => `${ifYou[move]}, pierdes ${chance} de las veces`,
    },
    second: {
      win: (move, chance) => `${ifYou[move]}, ${chance}`,
      lose: (move, chance) => `${ifYou[move]}, ${chance}`,
    },
    plain: (first, second) => `${first}; ${second}.`,
    cannotBust: (first, second) => `${first}; ${second}. Con una carta no te pasas.`,
    forFearOfBust: (first, second, bust) => `${first}; ${second}: te pasas ${bust} de las veces.`,
    despiteBust: (first, second) => `${first}, aunque puedas pasarte; ${second}.`,
  },
  stakes: { split: " en cada mano", double: " con apuesta doble" },
  laterPlay: {
    split: "seguir jugando con dos manos",
    other: "poder doblar o rendirse después",
    bonus: "la opción de un premio",
  },
  why: {
    outcomes: (better, worse) => `${ends(better, "")}; ${ends(worse, "")}.`,
    laterPlay: (better, worse, later) =>
      `${ifYou[better.move]}, ganas ${better.win} de las veces; ${ifYou[worse.move]}, ${worse.win}. Pero lo compensa ${later}.`,
    freeStake: (better, worse) =>
      `las fichas de la casa ganan para ti, y perderlas no cuesta nada: ${ends(better)}; ${ends(worse, "")}.`,
    stand: (win, lose) => `si te plantas, ganas ${win} de las veces y pierdes ${lose}.`,
    double: (win, lose) => `sube la apuesta: si doblas, ganas ${win} de las veces y pierdes ${lose}.`,
    "rash-double": (win, lose) => `si doblas, pierdes ${lose} de las veces y solo ganas ${win}.`,
    surrender: (playOn) => `${ends(playOn)}: es peor que ceder la mitad.`,
    "rash-surrender": (playOn) => `${ends(playOn)}: es mejor que ceder la mitad.`,
    insurance: ({ natural, chance, breakEven }) =>
      `hay un ${chance} de ${natural} del crupier; el seguro necesita más del ${breakEven}.`,
    "even-money": ({ natural, chance, breakEven }) =>
      `hay un ${chance} de ${natural} del crupier; el pago a la par necesita más del ${breakEven}.`,
    "bank-ahead": (bust) => `la banca ya gana; si pide se pasa ${bust} de las veces.`,
    "bank-behind": (win) => `si te plantas por detrás, pierdes seguro; si pides, ganas ${win} de las veces.`,
    raise: (win, lose, perChip) =>
      `esta mano gana ${win} de las veces y pierde ${lose}: cada ficha gana ${perChip} de media.`,
    "rash-raise": (win, lose, perChip) =>
      `esta mano gana ${win} de las veces y pierde ${lose}: cada ficha pierde ${perChip} de media.`,
    bluff: (win, lose, perChip) =>
      `si la banca no pica, esta mano gana ${win} de las veces y pierde ${lose}: cada ficha pierde ${perChip} de media.`,
    "bank-draws": (beaten, bust) =>
      `si te plantas, ganas ${beaten} de lo apostado y pagas el resto; compensa pedir, y te pasas ${bust} de las veces.`,
    "bank-stands": (beaten, bust) =>
      `si te plantas, ganas ${beaten} de lo apostado y pagas el resto; si pides, te pasas ${bust} de las veces.`,
  },
  assumptions: {
    "house-bank": {
      brief: "la banca pide como la casa",
      full: "El consejo supone una banca que pide como la casa, sin mirar las cartas de los demás.",
    },
    "sound-seats": {
      brief: "los demás juegan bien",
      full: "El consejo supone que los demás juegan bien, con algún farol y algún error.",
    },
  },
  hint: {
    assuming: (move, assumption) => `lo mejor parece ${doing[move]}, si ${assumption}.`,
    exact: (move) => `lo mejor es ${doing[move]}.`,
    estimated: (move) => `lo mejor parece ${doing[move]}.`,
  },
  mistake: {
    exact: (better, hand) => `con ${hand} era mejor ${doing[better]}`,
    estimated: (better, hand) => `con ${hand} parecía mejor ${doing[better]}`,
    staked: (move, cost, best) => `${doing[move]} costó ${cost} de media; ${best}.`,
    unstaked: (move, cost, best) =>
      `${best}; ${doing[move]} perdería ${cost} más de media, si se apostara 1.`,
    wholeDouble: "al doblar, lo mejor es hacerlo por toda la apuesta",
    wholeRaise: "con una mano que gana, lo mejor es subir el máximo",
    close: (note) => `por poco: ${note}`,
  },
  exception: {
    neverInsures: (hand) => `la tabla nunca se asegura con ${hand}`,
    followsChart: (move, hand) => `la tabla dice ${doing[move]} con ${hand}`,
    bluff: (hand, cost) =>
      `subir con ${hand} es un farol. Cuesta ${cost} de media si la banca pide como la casa, pero puede engañar a una persona.`,
    cards: { seen: "las cartas vistas", shoe: "estas cartas concretas" },
    staked: (gain) => `${gain} más de media`,
    unstaked: (gain) => `${gain} más de media, si se apostara 1`,
    note: (chart, cards, better, gain) => `${chart}. Con ${cards}, ${doing[better]} da ${gain}.`,
  },
  notesTitle: "El entrenador, sobre esta ronda",
  footnote: {
    staked: "Fichas que se ganan o pierden de media.",
    unstaked: "Lo que se gana o pierde de media, por cada ficha que se apostara.",
    sideBet: (amount) => `El seguro de ${amount} se valora solo, aparte de la mano.`,
    estimated: "Estos valores son estimados.",
  },
};
