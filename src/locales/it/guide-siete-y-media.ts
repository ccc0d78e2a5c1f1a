import type * as english from "../en/guide-siete-y-media.ts";

export const sieteYMedia: typeof english.sieteYMedia = {
  cards: {
    heading: "Le carte",
    closer:
      "Avvicinati a 7½ più del banco, senza sballare. Una delle tue carte resta sempre coperta per gli altri.",
    values:
      "Il mazzo spagnolo ha 40 carte. Dall’asso al 7 valgono il loro numero; fante (10), cavallo (11) e re (12) mezzo punto.",
    wildKing:
      "Il re di denari è la matta. Da sola vale mezzo punto. Con altre carte vale mezzo punto o un intero fino a 7, come conviene di più, e il valore si ricalcola a ogni carta.",
    shuffle: "Si mescola prima di ogni giro.",
  },
  play: {
    heading: "Il gioco",
    deal: "Fino a sette giocatori puntano contro un banco. Ognuno riceve una carta coperta, e per ultimo il banco. Tu vedi solo la tua.",
    raise: (times) =>
      `Come prima mossa puoi rilanciare: aggiungi fiche intere alla posta, fino ${times === 1 ? "alla puntata iniziale" : `a ${times} volte la puntata iniziale`}. Poi continui a giocare, con lo stesso timer.`,
    raiseWhy: "Ogni famiglia ha la sua regola su quanto si può aggiungere.",
    noRaise: "A questo tavolo non si rilancia.",
    draw: "Chiedi una carta scoperta, oppure scopri la tua e prendi la prossima coperta. Altrimenti di’ «sto».",
    shown:
      "Chi supera 7½ ha sballato: scopre le carte e perde subito. Chi fa esattamente 7½ le scopre e sta.",
  },
  bank: {
    heading: "Il banco",
    last: "Se resta qualche mano, il banco scopre la sua carta e tira a carte scoperte. Poi tutti mostrano la mano.",
    house: (total) =>
      `Il banco è della casa. Tira finché non ha almeno ${total}, qualunque cosa mostrino i giocatori.`,
    houseWhy:
      "Alla casa serve una regola fissa, mentre una persona proverebbe a indovinare le carte coperte.",
    person: "Il banco lo tiene una persona, che non punta. Tira o sta come vuole, e con 7½ sta per forza.",
    absent: (total) =>
      `Se il banchiere finisce il tempo o se ne va, il tavolo tira per lui fino ad almeno ${total}.`,
    next: {
      bonus:
        "Il primo banchiere si sorteggia. Poi il banco passa al primo giocatore che vince con una mano premiata; altrimenti resta dov’è.",
      rotate: "Il primo banchiere si sorteggia. Poi il banco passa al posto successivo dopo ogni giro.",
    },
    passes:
      "Tra un giro e l’altro passa al posto successivo anche se il banchiere lo cede, è assente o non copre la puntata minima.",
    cover: (odds) =>
      `Una puntata o un rilancio vengono rifiutati se il banchiere non potrebbe pagare tutte le poste ${odds} a 1.`,
  },
  pay: {
    heading: "Chi vince",
    usual:
      "Vinci 1 a 1 se hai più del banco, o se sei ancora in gioco quando sballa. A pari punti vince il banco.",
    bonus: {
      any: "Ogni 7½ è una mano premiata, e vince 2 a 1.",
      "two-card":
        "Il 7½ con due carte, detto reale, vince 2 a 1. Batte ogni altro 7½, per il banco come per i giocatori.",
      none: "Non ci sono mani premiate.",
    },
    bonusWhy: "In Spagna di solito ogni 7½ paga doppio, in Italia solo quello reale.",
  },
  options: {
    maxRaise: {
      label: "Rilancio massimo",
      help: "Quante volte la puntata iniziale si può aggiungere, dopo aver visto la carta.",
      values: { 0: "Niente rilancio" },
    },
    bankStandsOn: {
      label: "La casa sta con",
      help: "La casa tira finché non ha questo totale. Lo stesso fa il tavolo, per un banchiere assente.",
      values: { 4.5: "4½", 5.5: "5½", 6.5: "6½" },
    },
    bonus: {
      label: "Mano premiata",
      help: "Quali mani vincono 2 a 1.",
      values: { any: "Ogni 7½", "two-card": "7½ reale", none: "Nessuna" },
    },
    wildKing: { label: "La matta", help: "Il re di denari prende il valore che serve alla mano." },
    bank: {
      label: "Il banco è",
      help: "Gioca contro la casa, o lascia il banco ai giocatori.",
      values: { house: "Della casa", player: "Di un giocatore" },
    },
    nextBank: {
      label: "Prossimo banchiere",
      help: "Come passa di mano il banco, quando lo tengono i giocatori.",
      values: { bonus: "Chi vince il premio", rotate: "Il posto successivo" },
    },
  },
  presets: {
    standard: { label: "Siete y Media", help: "Alla spagnola: ogni 7½ paga doppio." },
    italian: { label: "Sette e Mezzo", help: "All’italiana: c’è la matta, e paga doppio solo il 7½ reale." },
  },
  lesson: {
    opening:
      "Avvicinati a 7½ più del banco, con una carta che vedi solo tu. Due mani di prova ti mostrano come. Le tue fiche non sono in gioco.",
    seven: "Un 7 coperto è il miglior inizio. Prima di chiedere carta puoi rilanciare.",
    afterRaise: "Solo una figura non ti farebbe sballare, quindi stai.",
    raiseWins: "Il banco non vedeva il tuo 7, e si è fermato a 6. Ha vinto anche il rilancio.",
    halfRaises:
      "Una figura vale mezzo punto. Lascia tanto spazio per tirare che merita anche lei un rilancio.",
    half: "Scoprila e prendi una carta coperta: il banco non saprà quasi nulla.",
    threeAndAHalf:
      "Hai 3½, e il tavolo vede solo il mezzo. Chiedi una carta scoperta, e il tuo 3 resta nascosto.",
    bonus: "Un 7½ esatto si mostra subito, e vince 2 a 1 se il banco non lo pareggia.",
  },
};
