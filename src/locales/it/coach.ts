import type * as english from "../en/coach.ts";
import { locale, ofThe, the } from "./numbers.ts";

const doing = {
  hit: "chiedere carta",
  stand: "stare",
  double: "raddoppiare",
  split: "dividere",
  surrender: "arrendersi",
  insure: "assicurarsi",
  "even-money": "incassare alla pari",
  decline: "rifiutare",
  raise: "rilanciare",
  "hit-down": "chiedere carta coperta",
};

const ifYou = {
  hit: "se chiedi carta",
  stand: "se stai",
  double: "se raddoppi",
  split: "se dividi",
  surrender: "se ti arrendi",
  insure: "se ti assicuri",
  "even-money": "se incassi alla pari",
  decline: "se rifiuti",
  raise: "se rilanci",
  "hit-down": "se chiedi carta coperta",
};

const ends = ({ move, win, lose, stake }: english.MoveChances, unit = " delle volte") =>
  `${ifYou[move]} vinci ${win}${unit} e perdi ${lose}${stake}`;

export const coach: typeof english.coach = {
  locale,
  percent: {
    under: (share) => `meno ${ofThe(share)}`,
    over: (share) => `più ${ofThe(share)}`,
    exactly: the,
  },
  chips: (amount) => `${amount} fiche`,
  underChips: (amount) => `meno di ${amount} fiche`,
  hand: {
    number: (number) => `Mano ${number}`,
    soft: (total) => `${total} soft`,
    pair: (value) => `coppia di ${value}`,
    aces: "coppia d’assi",
    against: (hand, upCard) => `${hand} contro ${upCard}`,
    ace: "un asso",
  },
  odds: {
    first: {
      win: (move, chance) => `${ifYou[move]} vinci ${chance} delle volte`,
      lose: (move, chance) => `${ifYou[move]} perdi ${chance} delle volte`,
    },
    second: {
      win: (move, chance) => `${ifYou[move]}, ${chance}`,
      lose: (move, chance) => `${ifYou[move]}, ${chance}`,
    },
    plain: (first, second) => `${first}; ${second}.`,
    cannotBust: (first, second) => `${first}; ${second}. Con una carta non sballi.`,
    forFearOfBust: (first, second, bust) => `${first}; ${second}: sballi ${bust} delle volte.`,
    despiteBust: (first, second) => `${first}, sballi compresi; ${second}.`,
  },
  stakes: { split: " su ogni mano", double: " a posta doppia" },
  laterPlay: {
    split: "il seguito su due mani",
    other: "poter raddoppiare o arrendersi dopo",
    bonus: "la possibilità di un premio",
  },
  why: {
    outcomes: (better, worse) => `${ends(better, "")}; ${ends(worse, "")}.`,
    laterPlay: (better, worse, later) =>
      `${ifYou[better.move]} vinci ${better.win} delle volte; ${ifYou[worse.move]}, ${worse.win}. Ma ${later} fa la differenza.`,
    freeStake: (better, worse) =>
      `le fiche della casa vincono per te, e perderle non costa nulla: ${ends(better)}; ${ends(worse, "")}.`,
    stand: (win, lose) => `se stai vinci ${win} delle volte e perdi ${lose}.`,
    double: (win, lose) => `alza la posta: se raddoppi vinci ${win} delle volte e perdi ${lose}.`,
    "rash-double": (win, lose) => `se raddoppi perdi ${lose} delle volte e vinci solo ${win}.`,
    surrender: (playOn) => `${ends(playOn)}: è peggio che cedere la metà.`,
    "rash-surrender": (playOn) => `${ends(playOn)}: è meglio che cedere la metà.`,
    insurance: ({ natural, chance, breakEven }) =>
      `il mazziere ha ${natural} ${the(chance)} delle volte; assicurarsi conviene oltre ${the(breakEven)}.`,
    "even-money": ({ natural, chance, breakEven }) =>
      `il mazziere ha ${natural} ${the(chance)} delle volte; incassare alla pari conviene oltre ${the(breakEven)}.`,
    "bank-ahead": (bust) => `il banco vince già così; con una carta sballa ${bust} delle volte.`,
    "bank-behind": (win) => `se stai con meno punti perdi di sicuro; se tiri vinci ${win} delle volte.`,
    raise: (win, lose, perChip) =>
      `questa mano vince ${win} delle volte e perde ${lose}: ogni fiche rende in media ${perChip}.`,
    "rash-raise": (win, lose, perChip) =>
      `questa mano vince ${win} delle volte e perde ${lose}: ogni fiche perde in media ${perChip}.`,
    bluff: (win, lose, perChip) =>
      `se il banco non ci casca, questa mano vince ${win} delle volte e perde ${lose}: ogni fiche perde in media ${perChip}.`,
    "bank-draws": (beaten, bust) =>
      `se stai vinci ${beaten} delle poste e paghi il resto; conviene tirare, e sballi ${bust} delle volte.`,
    "bank-stands": (beaten, bust) =>
      `se stai vinci ${beaten} delle poste e paghi il resto; se tiri sballi ${bust} delle volte.`,
  },
  assumptions: {
    "house-bank": {
      brief: "il banco tira come la casa",
      full: "Il consiglio suppone un banco che tira come la casa, senza guardare le carte degli altri.",
    },
    "sound-seats": {
      brief: "gli altri giocano bene",
      full: "Il consiglio suppone che gli altri giochino bene, con qualche bluff e qualche errore.",
    },
  },
  hint: {
    assuming: (move, assumption) => `sembra meglio ${doing[move]}, se ${assumption}.`,
    exact: (move) => `conviene ${doing[move]}.`,
    estimated: (move) => `sembra meglio ${doing[move]}.`,
  },
  mistake: {
    exact: (better, hand) => `con ${hand} era meglio ${doing[better]}`,
    estimated: (better, hand) => `con ${hand} sembrava meglio ${doing[better]}`,
    staked: (move, cost, best) => `${doing[move]} è costato in media ${cost}; ${best}.`,
    unstaked: (move, cost, best) => `${best}; ${doing[move]} costerebbe in media ${cost}, puntandone 1.`,
    wholeDouble: "il raddoppio rende di più per l’intera posta",
    wholeRaise: "con una mano che rende conviene il rilancio massimo",
    close: (note) => `per poco: ${note}`,
  },
  exception: {
    neverInsures: (hand) => `per la tabella non ci si assicura mai con ${hand}`,
    followsChart: (move, hand) => `con ${hand} la tabella dice di ${doing[move]}`,
    bluff: (hand, cost) =>
      `rilanciare con ${hand} è un bluff. Costa in media ${cost} se il banco tira come la casa, ma può ingannare una persona.`,
    cards: { seen: "le carte uscite", shoe: "queste precise carte" },
    staked: (gain) => `${gain} in più`,
    unstaked: (gain) => `${gain} in più, puntandone 1`,
    note: (chart, cards, better, gain) => `${chart}. Con ${cards}, ${doing[better]} rende in media ${gain}.`,
  },
  notesTitle: "Il coach su questo giro",
  footnote: {
    staked: "Fiche vinte o perse in media.",
    unstaked: "Quanto si vince o si perde in media, per ogni fiche che si puntasse.",
    sideBet: (amount) => `L’assicurazione di ${amount} è valutata a parte, senza la mano.`,
    estimated: "Questi valori sono stime.",
  },
};
