import type * as english from "../en/lab.ts";
import { simProblems } from "./analysis.ts";
import { ofThe } from "./numbers.ts";

const SIDES = ["A", "B"];

export const lab: typeof english.lab = {
  title: "Il laboratorio",
  compare: "Confronta le regole",
  intro:
    "Gioca milioni di giri su questo dispositivo, e scopri quanto valgono le regole, un conteggio e una scala di puntate.",
  empty: "Premi Simula. Qui compariranno cifre e grafici.",
  sides: SIDES,
  side: (side) => `Regole ${SIDES[side]}`,
  asTable: "Mostra come tabella",
  form: {
    game: "Gioco",
    rules: "Regole",
    usual: "Le regole solite",
    sameRules: "Le stesse di A",
    compare: "Confronta con altre regole",
    count: "Conteggio",
    noCount: "Nessuno: puntata fissa",
    ownTags: "Valori miei",
    more: "Altre impostazioni",
    indices: "Indici di gioco",
    indicesHelp:
      "Devia dalla tabella e si assicura secondo il conteggio, con indici calcolati per queste regole. Ci vuole qualche secondo.",
    labels: {
      tags: "Valori",
      ramp: "Scala di puntate",
      rounds: "Giri",
      error: "Errore voluto, %",
      seats: "Posti",
      seed: "Seed",
      insureAt: "Assicura dal conteggio",
      bankroll: "Capitale",
    },
    help: {
      ramp: "Ogni gradino è conteggio:unità. Con <1:0 non giochi sotto +1.",
      error:
        "Gioca finché l’errore standard scende a questo valore, per esempio 0,02, invece di fissare i giri.",
      seats: "Tutti giocano allo stesso modo. Le cifre sono dell’ultimo posto.",
      seed: "Lo stesso seed dà le stesse carte. Lascialo vuoto per averne uno nuovo.",
      insureAt: "Lascia vuoto per seguire gli indici o, senza indici, per non assicurarti mai.",
      bankroll: "In unità, per il rischio di rovina.",
    },
    tagsHelp: (values) => `Per le carte che valgono ${values}, in quest’ordine. L’asso vale 1.`,
    wildTag: "Prima di questi metti il valore della matta.",
    notNumber: (label, typed) => `In «${label}» ci vuole un numero, non ${typed}.`,
    twoReadings: (label, typed) =>
      `«${label}»: ${typed} può indicare migliaia o decimali. Scrivilo come 1500 o 1,5.`,
  },
  bets: {
    typed: "Unità puntate a ogni conteggio",
    played: "Unità puntate a ogni conteggio in questa simulazione",
    anyCount: "Ogni conteggio",
    span: (min, max) => `da ${min} a ${max}`,
    sitsOut: "Non gioca",
    stillBets: (step) =>
      `Sotto il gradino più basso questa scala punta ancora 1 unità. Per non giocare nemmeno lì, cambia quel gradino in ${step}.`,
  },
  problems: simProblems,
  run: {
    start: "Simula",
    stop: "Ferma",
    progress: "Avanzamento",
    preparing: "Calcolo della strategia…",
    // Millions and billions take «di»: 8 Mln di giri.
    rounds: (count) => (count === "1" ? "1 giro" : `${count}${/[a-z]$/.test(count) ? " di" : ""} giri`),
    each: (rounds) => `${rounds} per parte`,
    apart: (a, b) => `${a} con A e ${b} con B`,
    running: (rounds, left) => `${rounds}, ancora ${left}`,
    done: (rounds, took) => `Fatto: ${rounds} in ${took}`,
    stopped: (rounds) => `Fermata dopo ${rounds}`,
    stoppedEarly: "Fermata prima del primo risultato",
    failed: "La simulazione non è riuscita. Controlla la connessione e ricarica la pagina.",
  },
  link: {
    refused: (cause) => `Questo link non si può aprire, quindi vedi le impostazioni solite. ${cause}`,
    unreadable: "Ne manca una parte, o è stato modificato.",
    badRule: (option, value) => `Il suo gioco non ha una regola ${option} con il valore ${value}.`,
    version: "È stato creato da un’altra versione di Upcard.",
  },
  figures: {
    title: "Risultati",
    figure: "Misura",
    value: "Valore",
    difference: "B − A",
    otherwise: (changes) => `Regole B. ${changes}`,
    ev: "Rendimento per giro",
    perUnitBet: "Rendimento per unità puntata",
    averageBet: "Puntata media",
    deviation: "Deviazione",
    n0: "N0, giri",
    score: "SCORE",
    ruin: "Rischio di rovina",
    bankrollFor: (risk) => `Capitale per un rischio ${ofThe(risk)}`,
    certain: "Certa",
    none: "–",
    noise: "La differenza è a meno di due errori da zero, quindi può essere un caso.",
    help: "Gli importi sono in unità, e ± è un errore standard. N0 è il numero di giri dopo cui la vincita attesa uguaglia una deviazione. SCORE è la vincita in 100 giri con un capitale di 10.000 e le puntate migliori.",
    byChart:
      "I giri si giocano secondo la tabella, non con il gioco ottimale. A puntata fissa, con sabot nuovo e senza indici:",
    gap: (chart, best, gap) =>
      `La tabella rende ${chart} e il gioco ottimale ${best}: la differenza è ${gap}.`,
    outcomesTitle: "Come sono finiti i giri",
    outcomes: {
      win: "Vinti",
      push: "Pari",
      lose: "Persi",
      double: "Raddoppiati",
      split: "Divisi",
      insure: "Assicurati",
      raise: "Rilanciati",
    },
  },
  notes: {
    unclear: "Il vantaggio non si distingue da zero, quindi non se ne può dare il rischio. Simula più giri.",
    noBets: "Tutti i giri sono stati saltati, quindi non si è puntato nulla.",
    noShoe: "Si mescola a ogni giro, quindi il conteggio non cambia mai la puntata.",
    dealFurther: "Per contare, aumenta la penetrazione del sabot.",
    noInsurance: "Non c’è assicurazione, quindi il conteggio da cui assicurarsi non serve.",
  },
  plots: {
    rounds: "Giri",
    trueCount: "Conteggio reale",
    runningCount: "Conteggio corrente",
    convergence: "La stima si assesta",
    convergenceHelp: "Rendimento per giro finora. La fascia copre due errori standard per lato.",
    advantage: "Vantaggio per conteggio",
    advantageHelp:
      "Rendimento di un’unità puntata a ogni conteggio, con due errori standard. I conteggi rari sono omessi.",
    frequency: "Frequenza per conteggio",
    frequencyHelp: "La quota di giri che inizia a ogni conteggio.",
    fan: "Dove va il capitale",
    fanHelp: (paths, ruined) =>
      `${paths} giocatori simulati. La linea è la mediana; le fasce comprendono la metà centrale e nove su dieci. In rovina alla fine: ${ruined}.`,
    range: (low, high) => `da ${low} a ${high}`,
  },
  worths: {
    title: "Quanto vale ogni regola",
    help: (rules) =>
      `Quanto dà al giocatore una sola modifica ${rules}: calcolato a puntata fissa e con sabot nuovo, non simulato. Le stime hanno il segno ≈.`,
    theseRules: "a queste regole",
    rulesA: "alle regole A",
    head: ["Modifica", "Perdita o guadagno", "Valore"],
    all: (count) => `Mostra tutte e ${count}`,
    fewer: "Mostra meno",
  },
  share: {
    title: "Conserva questa simulazione",
    link: "Link a questa simulazione",
    copy: "Copia link",
    copied: "Link copiato.",
    copyByHand: "Il link è selezionato. Copialo dal campo.",
    stopped: "Il link ripete l’intera simulazione, non solo la parte prima di Ferma.",
  },
};
