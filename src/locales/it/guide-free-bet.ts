import type * as english from "../en/guide-free-bet.ts";

export const freeBet: typeof english.freeBet = {
  moves: {
    freeDouble:
      "Con 9, 10 o 11 hard il raddoppio è gratis: le fiche le mette la casa. Negli altri casi le metti tu.",
    emptyPurse: "Le mosse gratis ti vengono offerte anche se hai finito le fiche.",
    emptyPurseWhy: "Non usano nessuna delle tue.",
    noSurrenderWhy: "Su questo le descrizioni del gioco non concordano, quindi la lasciamo fuori.",
  },
  split: {
    free: "Dividere è gratis, tranne con le carte da dieci. La prima mano tiene la sua puntata, e la casa mette quella della seconda.",
    doubles:
      "Una mano divisa può raddoppiare alle stesse condizioni. Il raddoppio aggiunge sempre una puntata iniziale, anche su una mano pagata dalla casa.",
    doublesWhy: "Su quella mano non c’è una tua puntata da uguagliare.",
  },
  dealer: { out: "Una mano è fuori se ha sballato." },
  payouts: {
    win: "Una mano vincente paga 1 a 1, sia sulle tue fiche sia su quelle della casa.",
    loss: "Se perdi, ci rimetti solo le tue fiche. Che tu vinca o perda, la casa si riprende le sue.",
    dealer22:
      "Se il mazziere fa 22 non vinci: ogni mano ancora in gioco riprende la puntata. Vince solo il blackjack.",
  },
  presets: {
    standard: { label: "Standard", help: "Il gioco classico: sei mazzi, e il mazziere tira sul 17 soft." },
    "stands-on-17": { label: "Sta sul 17", help: "Il mazziere sta sul 17 soft, a tuo vantaggio." },
  },
  lesson: {
    opening:
      "Un Blackjack in cui di solito raddoppi e dividi a spese della casa. Prova tre mani. Le tue fiche non sono in gioco.",
    nine: "A Blackjack, con 9 contro un 8 chiederesti solo carta. Qui con 9, 10 o 11 hard raddoppi gratis.",
    freeWin: "Hai rischiato 10 e vinto 20: le fiche della casa sono pagate come le tue.",
    eights:
      "Ogni coppia si divide gratis, tranne i dieci. La tua puntata resta sulla prima mano, e la casa mette l’altra.",
    nineteen: "La mano con le tue fiche ha 19, e conviene stare.",
    fourteen: "La mano gratis ha 14 contro un 7. Può farti vincere 10, e non può costarti nulla.",
    freeLoss:
      "La mano gratis ha sballato, ma c’erano sopra solo fiche della casa. Il tuo 19 batte il 17, quindi vinci 10.",
    strongHand: "19 contro un debole 6. È facile che il mazziere sballi, ma occhio al totale.",
    dealer22:
      "Il mazziere ha 22 esatto, e tu riprendi solo la puntata. È così che la casa si ripaga le mosse gratis.",
  },
};
