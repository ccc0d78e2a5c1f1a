import type * as english from "../en/par-sheet.ts";
import { caveats, remarks } from "./analysis.ts";
import { locale, ofThe, the } from "./numbers.ts";

export const parSheet: typeof english.parSheet = {
  locale,
  caveats,
  remarks,
  title: (game) => `Scheda tecnica ${ofThe(game)}`,
  intro: "Con il gioco ottimale, su un solo posto, a sabot pieno e senza puntate laterali.",
  rules: "Regole",
  figures: {
    heading: "Cifre",
    ev: "Rendimento sulla puntata iniziale",
    evPerWagered: "Rendimento sul totale puntato",
    averageWagered: "Puntato in media per giro",
    variance: "Varianza",
    deviation: "Deviazione standard",
    hitFrequency: "Frequenza di vincita netta",
    pushFrequency: "Frequenza di pareggio",
    maxWin: "Vincita massima",
    maxLoss: "Perdita massima",
  },
  units: "Gli importi sono in puntate iniziali. Un rendimento negativo è il vantaggio del banco.",
  exact: "Tutte le cifre sono esatte.",
  sampled: (share, rounds) =>
    `Il rendimento sulla puntata iniziale è esatto, come i giri senza divisioni. Quelli in cui si divide, ${the(share)}, sono stati simulati ${rounds} volte, e ± dà l’errore standard.`,
  inexact: (caveat) => `Non è esatto. ${caveat}`,
  results: {
    heading: "Il risultato di un giro",
    head: ["Netto", "Probabilità"],
    otherLosses: "Altre perdite",
    otherWins: "Altre vincite",
  },
  dealer: {
    heading: "I totali del banco",
    shows: "Mostra",
    nothing: "Niente",
    bust: "Sballa",
    natural: "Naturale",
    nothingShown: "A mazzo pieno, quando il banco gioca la mano fino in fondo.",
    fixed:
      "A sabot pieno, prima di controllare la carta coperta, quando il banco gioca la mano fino in fondo.",
    followsHand:
      "Il banco gioca in base alla mano del giocatore. Questi sono i suoi totali contro le mani non divise che stanno.",
  },
  options: {
    heading: "Quanto vale ogni regola",
    head: ["Opzione", "Ora", "Cambiata in", "Vale", "Rendimento"],
    estimate: (figure) => `circa ${figure}`,
    note: "Ogni riga cambia un’opzione. «Vale» è quanto ci guadagna il giocatore.",
  },
};
