import type * as english from "../en/guides.ts";
import { games } from "./games.ts";
import { blackjack } from "./guide-blackjack.ts";
import { caribbean21 } from "./guide-caribbean21.ts";
import { freeBet } from "./guide-free-bet.ts";
import { sevenAndAHalf } from "./guide-seven-and-a-half.ts";
import { sideBets } from "./guide-side-bets.ts";
import { sieteYMedia } from "./guide-siete-y-media.ts";
import { spanish21 } from "./guide-spanish21.ts";
import { number, the } from "./numbers.ts";

const common: typeof english.guides.common = {
  rulings: {
    heading: "Da dove vengono queste regole",
    intro:
      "Seguono ciò che è stato pubblicato sul gioco. Dove le fonti tacciono, sono vaghe o si contraddicono, abbiamo deciso così:",
  },
  options: {
    decks: { label: "Mazzi", help: "Quanti mazzi da 52 carte ci sono nel sabot." },
    maxHands: {
      label: "Massimo di mani",
      help: "A quante mani può arrivare un posto dividendo.",
      values: { 1: "1 (non si divide)" },
    },
    penetration: {
      label: "Penetrazione",
      help: "La parte del sabot che si distribuisce prima di rimescolare.",
      values: { 0: "Mescola a ogni giro" },
    },
  },
  decks: games.common.decks,
  casinosDiffer:
    "Il gioco non ha un’unica descrizione pubblicata. Queste regole seguono quelle dei casinò, che variano, quindi i valori predefiniti sono una scelta di Upcard.",
  noSplitting: "A questo tavolo non si divide.",
  seatOrder:
    "Il tavolo ha da uno a sette posti. Si gioca in ordine, e ognuno finisce le sue mani una dopo l’altra.",
  splitOrder:
    "Quando dividi, la seconda carta apre una nuova mano accanto alla prima, con la stessa puntata. Entrambe ricevono subito una carta, a cominciare dalla prima.",
  shoe: {
    everyRound: "Si mescola prima di ogni giro.",
    penetration: (percent) =>
      `Si mescola tra un giro e l’altro, quando è uscito ${the(`${number(percent, { maximumSignificantDigits: 10 })}%`)} del sabot.`,
    empty:
      "Se il sabot si svuota durante un giro, si mescolano e si distribuiscono gli scarti. Se finiscono anche quelli, il giro è nullo e tutte le puntate vengono restituite.",
  },
  chips: {
    heading: "Le fiche",
    whole: "Si puntano fiche intere. I pagamenti sono esatti al centesimo di fiche, senza arrotondamenti.",
    refill: "Parti con 1000 fiche. Quando non arrivi più alla puntata minima, la casa ti ricarica gratis.",
    limits: (min, max) =>
      `Questo tavolo accetta puntate da ${number(min)} a ${number(max)}. I limiti valgono solo per la puntata iniziale.`,
    anyLimits: "I limiti del tavolo, da 1 a 500 se non li cambi, valgono solo per la puntata iniziale.",
    affordable:
      "Ti vengono offerte solo le mosse che puoi pagare. Quello che vinci puoi spenderlo a giro finito.",
  },
  clock: {
    heading: "Il timer",
    seconds: (seconds) => `Hai ${seconds} secondi per ogni decisione. Se il tempo scade, la tua mano sta.`,
    none: "Questo tavolo non ha il timer. Quando c’è, a tempo scaduto la tua mano sta.",
    anyClock: "Se il tavolo ha il timer e il tempo scade, la tua mano sta.",
    neverSpends:
      "Il timer non spende mai le tue fiche: rifiuta ogni offerta, e chi non ha puntato salta il giro.",
  },
};

export const guides: typeof english.guides = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  sieteYMedia,
  freeBet,
  sideBets,
};
