import type * as english from "../en/guide-spanish21.ts";

export const spanish21: typeof english.spanish21 = {
  deal: { noTens: "Ogni mazzo ha 48 carte: si tolgono i quattro dieci, ma le figure restano." },
  double: {
    anyCards:
      "Raddoppio: sotto il 21, con qualsiasi numero di carte, raddoppi la posta della mano e ricevi una carta.",
    once: "Una mano raddoppia una volta sola, e poi non può chiedere carta.",
    again: (most) =>
      `Una mano raddoppiata non può chiedere carta. Finché è sotto il 21 può raddoppiare di nuovo tutta la posta, fino a ${most} volte in tutto.`,
    againWhy: "Solo alcuni casinò lasciano raddoppiare più volte, quindi di norma non si può.",
    afterSplit: "Una mano divisa può raddoppiare alle stesse condizioni, anche un asso diviso.",
  },
  rescue:
    "Salvataggio: dopo un raddoppio, una mano sotto il 21, anche divisa, può arrendersi cedendo metà di tutta la posta invece di stare.",
  rescueWhy:
    "I casinò dicono che si cede la puntata iniziale. Dopo un solo raddoppio è lo stesso, e la metà va bene anche dopo più raddoppi.",
  dealer: {
    out: "Una mano è fuori se ha sballato o si è arresa.",
    noDraw: "Se restano solo dei 21, il mazziere gira la carta coperta e non ne tira altre.",
  },
  payouts: {
    blackjack: "Il tuo blackjack vince sempre e paga 3 a 2, anche contro quello del mazziere.",
    twentyOne:
      "Anche ogni altro tuo 21 vince sempre. Un blackjack del mazziere chiude il giro prima che tu possa farlo.",
    ties: "Se pareggi sotto il 21, riprendi la puntata.",
    manyCards: "Bonus: un 21 con cinque carte paga 3 a 2; con sei, 2 a 1; con sette o più, 3 a 1.",
    threeCards:
      "Bonus: 6-7-8 o 7-7-7, senza altre carte, paga 3 a 2; dello stesso seme, 2 a 1; di picche, 3 a 1.",
    bonusHands: "Questi bonus spettano anche a una mano divisa. A una raddoppiata no: il suo 21 paga 1 a 1.",
    bonusHandsWhy: "Non tutti i casinò pagano il bonus dopo una divisione.",
    noJackpot: "Non c’è jackpot per il 7-7-7 dello stesso seme contro un 7 del mazziere.",
    noJackpotWhy:
      "I casinò lo pagano con una somma fissa di denaro, che non è proporzionata a una puntata in fiche.",
  },
  options: {
    decks: { label: "Mazzi", help: "Quanti mazzi da 48 carte, senza i dieci, ci sono nel sabot." },
    maxDoubles: {
      label: "Massimo di raddoppi",
      help: "Quante volte può raddoppiare una stessa mano.",
      values: { 1: "1 (uno solo)" },
    },
  },
  presets: {
    standard: { label: "Standard", help: "Il gioco classico: sei mazzi, e il mazziere sta sul 17 soft." },
    "hits-soft-17": {
      label: "Tira sul 17 soft",
      help: "Il mazziere tira sul 17 soft, a vantaggio della casa.",
    },
    redoubling: {
      label: "Più raddoppi",
      help: "Il mazziere tira sul 17 soft, ma una mano può raddoppiare tre volte.",
    },
  },
  lesson: {
    opening:
      "Un Blackjack senza i dieci, in cui il tuo 21 vince sempre. Prova due mani. Le tue fiche non sono in gioco.",
    five: "Qui le carte basse fanno comodo: un 21 fatto con cinque o più paga un bonus.",
    nine: "9, con tre carte. Potresti ancora raddoppiare, ma una mano raddoppiata non prende bonus.",
    fourCards:
      "A Blackjack, con 15 contro un 2 staresti. Qui si sballa meno, e un 6 ti dà 21 con cinque carte.",
    fiveCardBonus:
      "21 con cinque carte paga 3 a 2, e il mazziere nemmeno tira: non può pareggiarlo. C’è un bonus anche per 6-7-8 e 7-7-7.",
    eleven: "Con 11 contro un 8 conviene raddoppiare. E qui, se va male, c’è una via d’uscita.",
    fifteen:
      "Solo 15, e dopo il raddoppio non si chiede carta. Ma c’è il salvataggio: arrenditi e tieni metà delle 20 fiche.",
    rescued:
      "Perdi 10. Stando le avresti rischiate tutte e 20 sperando che il mazziere sballasse: circa una volta su quattro.",
  },
};
