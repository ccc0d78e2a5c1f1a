import type * as english from "../en/chart.ts";
import { caveats } from "./analysis.ts";
import { number, ofThe } from "./numbers.ts";

const moveNames = {
  hit: "carta",
  stand: "stai",
  double: "raddoppia",
  split: "dividi",
  surrender: "resa",
  raise: "rilancia",
};

export const cellText: typeof english.cellText = (moves) =>
  moves[0] === "raise" && moves.length > 1
    ? `rilancia, poi ${cellText(moves.slice(1))}`
    : moves.map((move) => moveNames[move]).join(", altrimenti ");

export const chart: typeof english.chart = {
  letters: { hit: "c", stand: "s", double: "r", split: "d", surrender: "e", raise: "r" },
  cell: cellText,
  sections: {
    hard: "Mani hard",
    soft: "Mani soft",
    pairs: "Coppie",
    "first-two": "Prime due carte",
    later: "Con più carte",
    totals: "Totali",
    "with-wild": "Con la matta",
    "hard-cards": "Hard, per numero di carte",
    "soft-cards": "Soft, per numero di carte",
    suits: "Secondo i semi",
    "hard-doubled": "Hard, dopo il raddoppio",
    "soft-doubled": "Soft, dopo il raddoppio",
    "hard-free": "Hard, su una mano gratis",
    "soft-free": "Soft, su una mano gratis",
  },
  suited: "un seme",
  exceptions:
    "Le ultime sezioni sono eccezioni: se la cella è vuota, gioca come con meno carte, o come nelle sezioni precedenti.",
  doubled: "Dopo il raddoppio stai, a meno che la cella dica altro.",
  raise: "Si rilancia solo sulla prima carta. Rilancia il massimo, poi gioca come dice la cella.",
  wild: "La stella è la matta. Il numero che la segue è il totale delle altre carte.",
  hand: "Mano",
  anyCard: "Mossa",
  byChart: "Questa tabella",
  byBestPlay: "Gioco ottimale",
};

export const printedChart: typeof english.printedChart = {
  ...chart,
  caveats,
  title: (game) => `Strategia ${ofThe(game)}`,
  defaultOptions: "Opzioni predefinite",
  optionFlags: null,
  csvSection: "Tipo",
  continued: (section) => `${section} (segue)`,
  upCard: "carta del mazziere",
  dealerTotal: "totale del mazziere",
  ten: "10",
  percent: (ev) =>
    number(ev, { style: "percent", minimumFractionDigits: 4, signDisplay: "exceptZero" }).replace("-", "−"),
  pairs: "Una coppia che non si può dividere si gioca secondo il totale.",
  later: "«Con più carte» vale per le mani di tre carte o più.",
  softDealer: "La S indica un totale soft del mazziere.",
  insurance: "Non assicurarti mai.",
  insuranceGains:
    "Con queste regole l’assicurazione può convenire, e i valori la contano in ogni mano in cui conviene.",
  takeEvenMoney: "Incassa alla pari.",
  declineEvenMoney: "Non incassare alla pari.",
  values: "I valori sono il risultato atteso del giocatore per puntata iniziale.",
  inexact: (caveat) => `Non è esatto. ${caveat}`,
};

export const study: typeof english.study = {
  failed: "Il calcolo non è riuscito. Controlla la connessione e ricarica la pagina.",
  working: "Calcolo in corso…",
  yes: "sì",
  no: "no",
  sideBet: { off: "non offerta", on: "offerta", odds: (odds) => `paga ${odds.join(" / ")} a 1` },
  caveats,
  edge: {
    house: "Vantaggio del banco",
    player: "Vantaggio del giocatore",
    help: "Su ogni puntata iniziale, con il gioco ottimale",
    estimate: "Stimato, con il gioco ottimale",
  },
  chart: {
    ...chart,
    title: (game) => `Tabella ${ofThe(game)}`,
    intro: "Per le regole del tuo tavolo. Di lato c’è la tua mano, in alto la carta scoperta del mazziere.",
    introNoUpCard: "Per le regole del tuo tavolo. Il banco non mostra carte, quindi conta solo la tua mano.",
    legend: "Legenda",
    exceptionsTitle: "Eccezioni",
    blank: "nessuna eccezione",
    cardsHelp: "14 (4+) è un 14 di quattro carte o più.",
    suitsHelp: "Per queste due carte. Una riga che non indica il seme vale per tutti.",
    freeHelp: "Una mano gratis è quella su cui ha puntato la casa quando hai diviso.",
    withCards: (total, cards) => `${total}, con ${cards} carte o più`,
    inSuit: (cards, suit) => `${cards} di ${suit}`,
    wildCard: "matta",
    worth: "Quanto vale",
    valuesHelp:
      "Quanto si vince o si perde in media su ogni puntata iniziale. Il gioco ottimale guarda anche quali carte formano il totale.",
    download: "Scarica",
  },
  parSheet: {
    link: "Scheda tecnica",
    linkHelp: "La probabilità di ogni risultato, i totali del banco e quanto vale ogni regola.",
    slow: "Su un telefono può volerci un minuto o più.",
    inPercent: "Le probabilità sono in percentuale.",
    now: (value) => `Ora: ${value}`,
    chart: "Tabella di strategia",
    download: "Scarica",
    downloadHelp: "Un file HTML, da conservare o stampare.",
    solving: (done) => `Calcolo del valore di ogni regola: finora ${done}.`,
  },
};
