import type * as english from "../en/guide-side-bets.ts";
import { games } from "./games.ts";
import { number, the } from "./numbers.ts";

export const sideBets: typeof english.sideBets = {
  heading: "Puntate laterali",
  names: games.sideBets,
  none: "Questo tavolo non ha puntate laterali, ma si possono attivare nelle regole della casa.",
  stake:
    "Una puntata laterale si fa insieme a quella iniziale. È in fiche intere, da 1 fino a quella puntata, e si regola a fine giro.",
  stakeWhy: "Ogni casinò fissa i propri limiti.",
  judged: "Contano le due carte che hai ricevuto, qualunque cosa tu faccia poi con la mano.",
  bestLine: "Viene pagata la combinazione più alta della sua tabella; se non ne fai nessuna, è persa.",
  bets: {
    "perfect-pairs": "Perfect Pairs vince se le tue due carte fanno coppia.",
    "21+3":
      "21+3 forma una mano di poker con le tue due carte e quella scoperta del mazziere. L’asso è alto o basso, ma K-A-2 non è scala.",
    "lucky-ladies": "Lucky Ladies vince se le tue due carte fanno 20. Vanno bene anche un asso e un 9.",
    "match-dealer":
      "Match the Dealer vince se una delle tue carte fa coppia con quella scoperta del mazziere. Se la fanno entrambe, sono pagate entrambe.",
  },
  line: (name, odds) => `${name}: ${number(odds)} a 1.`,
  payTable: (title, lines) => `Quanto paga ${title}. ${lines.join(" ")}`,
  payTableWhy:
    "Le quote cambiano da un casinò all’altro, quindi le regole della casa possono fissarne altre.",
  prices: {
    hand: "Carte",
    pays: "Paga",
    chance: "Esce",
    toOne: "a 1",
    oneIn: (deals) => `1 su ${deals}`,
    never: "Mai",
    house: (share) => `Costa in media ${the(share)} di quanto punti`,
    player: (share) => `Ti rende in media ${the(share)} di quanto punti`,
    usual: "Torna alle quote solite",
    badOdds: (most) =>
      `Le quote vanno da 0 a ${most}, con due decimali al massimo. Restano le ultime valide.`,
  },
  help: {
    "perfect-pairs": "Puntata laterale: vince se le tue prime due carte fanno coppia.",
    "21+3":
      "Puntata laterale: vince se le tue prime due carte e quella del mazziere fanno un punto del poker.",
    "lucky-ladies": "Puntata laterale: vince se le tue prime due carte fanno 20.",
    "match-dealer":
      "Puntata laterale: vince se una delle tue prime due carte fa coppia con quella del mazziere.",
  },
};
