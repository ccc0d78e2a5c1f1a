import { listOf } from "../../util/text.ts";
import type * as english from "../en/indices.ts";
import { cellText } from "./chart.ts";
import { against, cited, grader } from "./grader.ts";
import { number } from "./numbers.ts";

const SKIPPED = {
  "not-an-index": "non si legge come un indice",
  "no-effect": "non cambia nessuna mossa con queste regole",
};

export const indices: typeof english.indices = {
  title: "Cosa imparare",
  intro: "Ogni indice, per quanto aggiunge in un’ora con le tue puntate. 4+ è da 4 in su, e −1− è sotto −1.",
  none: "Nessun conteggio chiede di deviare dalla tabella.",
  perHour: "Fiche all’ora",
  insurance: "Assicurazione",
  evenMoney: "Incasso alla pari",
  never: "mai",
  byChart: "la tabella",
  played: "In uso",
  showAll: (count) => `Mostra tutti (${number(count)})`,
  showFewer: "Mostra meno",
  downloadCard: "Scheda (SVG)",
  downloadList: "Elenco (CSV)",
  cardHelp: (count) => `La scheda è la tabella con gli indici che usi: ${number(count)}.`,
  cardHelpBest: (count) => `La scheda è la tabella con i migliori ${number(count)}.`,
  own: {
    title: "I tuoi indici",
    help: "Righe con mano, carta del mazziere, conteggio e mossa, o una griglia di 4+ e −1−, in CSV, testo o xlsx. Il file resta su questo dispositivo, ma il link a questa pagina contiene i suoi indici.",
    choose: "Scegli un file",
    remove: "Togli",
    worth: (yours, best) => `I tuoi aggiungono ${yours} fiche all’ora. Tutti i nostri, ${best}.`,
    cost: "Rispetto ai nostri, all’ora",
    versus: (yours, best) => `Tu: ${yours}. Noi: ${best}.`,
    missing: "I migliori che ti mancano",
    skipped: (skipped) => `Si tralascia ${cited(skipped)}: ${SKIPPED[skipped.reason]}.`,
  },
  card: {
    title: (game) => `${game}: indici`,
    insure: (count) => `Assicurati a ${count}.`,
    evenMoney: (count) => `Incassa alla pari a ${count}.`,
    convention: (stand, hit) =>
      `Una cella riquadrata ha un indice: "${stand} 4+" è stare con un conteggio di 4 o più, e "${hit} −1−" è chiedere carta sotto −1. Con altri conteggi, gioca secondo il suo colore.`,
    tags: (tags) => `Valori, dalla carta più bassa, con l’asso come 1: ${tags}.`,
    trueCount: "I conteggi sono reali, arrotondati per difetto.",
    runningCount: (start) => `I conteggi sono correnti, e partono da ${start}.`,
    values: "Le cifre in alto sono per puntata iniziale, senza contare le carte.",
    noShoe: "Si mescola a ogni giro, quindi questi indici non rendono quasi nulla.",
  },
  problems: {
    ...grader.problems,
    "no-indices": () =>
      "Nessun indice trovato. Scrivi righe con mano, carta del mazziere, conteggio e mossa, come 16,10,0,stand, o una griglia con le carte del mazziere in alto e celle come 4+ e -1-.",
    "too-many-indices": ({ most }) => `Il file ha più di ${number(most)} indici.`,
    "rival-columns": ({ first, second }) =>
      `${cited(first)} e ${cited(second)} intitolano colonne dello stesso tipo. Tienine una di conteggi e una di mosse.`,
    "bad-up-card": ({ cell }) => `${cited(cell)} non è una carta del mazziere nella tabella di questo gioco.`,
    "bad-index": ({ cell }) =>
      `${cited(cell)} non è un indice. Scrivi un conteggio intero e, se vuoi, la mossa, come 4+, -1- o "stai 0+".`,
    "bad-insurance": ({ cell }) =>
      `${cited(cell)} non dice da quale conteggio assicurarsi. Scrivi un conteggio intero, come 3+.`,
    "insurance-twice": ({ first, second }) =>
      `L’assicurazione ha due conteggi: ${cited(first)} e ${cited(second)}. Tienine uno.`,
    "index-twice": ({ hand, vs, first, second }) =>
      `Due indici per ${against(hand, vs)} si contraddicono: ${cited(first)} e ${cited(second)}. Tienine uno.`,
    "no-move": ({ cell, hand, vs }) =>
      `${cited(cell)} non dice che cosa sostituisce la mossa della tabella per ${against(hand, vs)}. Scrivila, come in "stai 4+".`,
    "several-moves": ({ cell, hand, vs, moves }) =>
      `${cited(cell)} può voler dire ${listOf(
        moves.map((move) => cellText([move])),
        "o",
      )} per ${against(hand, vs)}. Scrivi la mossa, come in "stai 4+".`,
    "s-on-pair": ({ cell, hand, vs }) =>
      `${cited(cell)} può voler dire stare o dividere per ${against(hand, vs)}. Scrivi "stai" o "dividi".`,
    "split-total": ({ cell, hand, vs }) =>
      `${cited(cell)} divide ${against(hand, vs)}, che è un totale. Scrivi le due carte, come 10,10.`,
  },
};
