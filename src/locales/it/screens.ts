import type * as english from "../en/screens.ts";

export { remarks } from "./analysis.ts";
export { printedChart, study } from "./chart.ts";
export { grader } from "./grader.ts";
export { guides } from "./guides.ts";
export { indices } from "./indices.ts";
export { lab } from "./lab.ts";
export { learn } from "./learn.ts";
export { live } from "./live.ts";
export { parSheet } from "./par-sheet.ts";
export { practice } from "./practice.ts";
export { review } from "./review.ts";
export { workbench } from "./workbench.ts";

export const settings: typeof english.settings = {
  table: "Al tavolo",
  pace: "Ritmo",
  paces: { relaxed: "Tranquillo", normal: "Normale", quick: "Veloce", instant: "Immediato" },
  sound: "Suoni",
  vibration: "Vibrazione",
  shortcuts: "Tasti rapidi",
  shortcutsHelp: (hit, stand) =>
    `Con la tastiera, ${hit} è «carta», ${stand} è «sto» e i tasti da 1 a 5 aggiungono fiche.`,
  coach: "Coach",
  when: "Consigli",
  whenHelp: "Il pulsante Aiuto c’è sempre, a meno che il coach sia spento.",
  modes: { off: "Mai", hint: "Su richiesta", mistakes: "Dopo ogni errore" },
  from: "In base a",
  fromHelp:
    "Con il sabot pieno i consigli sono quelli di una tabella, salvo poche mani al limite. Le carte uscite sono tutte quelle viste dall’ultima mescolata, come le ricorda chi conta alla perfezione. Le carte coperte non si usano mai.",
  sources: { shoe: "Sabot pieno", seen: "Carte uscite" },
  language: "Lingua",
  automatic: "Del browser",
  data: "Esporta, importa o cancella i tuoi dati",
  kept: "Le impostazioni valgono subito, per tutti i tavoli di questo dispositivo.",
};
