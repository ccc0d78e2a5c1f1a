import type * as english from "../en/games.ts";

const times = (count: number) => (count === 1 ? "una volta" : `${count} volte`);

export const common: typeof english.common = {
  refusals: {
    "not-in-game": "In questo gioco la mossa non esiste",
    "no-decision": "Nessuna mano aspetta una mossa",
    "answer-first": "Prima rispondi all’offerta del mazziere",
    "not-offered": "Ora il mazziere non lo offre",
    "bank-draws-or-stands": "Il banco può solo prendere carta o stare",
    "short-purse": "Non hai abbastanza fiche",
    "fully-insured": "L’assicurazione è già metà della posta in gioco",
    "fixed-insurance": "L’assicurazione è esattamente metà della puntata",
    "odd-insurance": "L’assicurazione deve essere maggiore di zero, in centesimi di fiche",
    "over-insured": "L’assicurazione non può superare metà della posta in gioco",
    "no-insurance": "Questo tavolo non offre l’assicurazione",
    "no-ace": "Ci si assicura solo se il mazziere mostra un asso",
    "two-cards-only": "Si divide solo una mano di due carte",
    "fixed-double": "Qui si raddoppia per l’intera posta",
    "odd-double": "Si raddoppia con fiche intere, da 1 fino alla posta",
    "no-raise": "A questo tavolo non si rilancia",
    "raise-first": "Si rilancia solo come prima mossa",
    "odd-raise": "Si rilancia con fiche intere, da 1 fino al massimo del tavolo",
    "short-bank": "Il banco non potrebbe pagare una posta più alta",
  },
  reasons: {
    bust: "Sballato",
    surrender: "Resa: perdi la metà",
    "even-money": "Pagato alla pari",
    "surrender-beaten": "Il mazziere ha blackjack: la resa non vale",
    "original-bet-only": "Il mazziere ha blackjack: si perde solo la puntata iniziale",
    void: "Carte finite: puntate restituite",
  },
  ranks: {
    ...{ A: "asso", 2: "due", 3: "tre", 4: "quattro", 5: "cinque", 6: "sei", 7: "sette", 8: "otto" },
    ...{ 9: "nove", T: "dieci", J: "jack", Q: "donna", K: "re" },
    ...{ 1: "asso", 10: "fante", 11: "cavallo", 12: "re" },
  },
  card: (rank, suit) => `${rank} di ${suit}`,
  suits: {
    french: { s: "picche", h: "cuori", d: "quadri", c: "fiori" },
    spanish: { o: "denari", c: "coppe", e: "spade", b: "bastoni" },
  },
  faceDown: "una carta coperta",
  decks: (count) => (count === 1 ? "1 mazzo" : `${count} mazzi`),
  noSplitting: "A questo tavolo non si divide",
  mostHands: (count) => `Questo tavolo permette al massimo ${count} mani`,
  mostDoubles: (count) => `A questo tavolo una mano raddoppia al massimo ${times(count)}`,
  doublesAHand: (count) => `Si raddoppia ${times(count)} per mano`,
  notAPair: {
    rank: () => "Le due carte non sono uguali",
    value: () => "Le due carte non hanno lo stesso valore",
  },
  dealer: "Mazziere",
};

const showdown = {
  "dealer-bust": "Il mazziere sballa",
  higher: "Batti il mazziere",
  lower: "Il mazziere ha di più",
  "tie-loses": "A pari punti vince il mazziere",
};

const blackjack: typeof english.games.blackjack = {
  title: "Blackjack",
  tagline: "Sfida il banco a 21, con le regole che scegli tu.",
  dealer: "Mazziere",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    charlie: "Charlie: tante carte senza sballare",
    "dealer-blackjack": "Il mazziere ha blackjack",
    tie: "Pari punti: puntata restituita",
  },
  refusals: {
    "hand-complete": "Questa mano non prende altre carte",
    "split-ace": "Gli assi divisi ricevono una sola carta",
    "first-two-cards": "Si può solo con due carte in mano",
    "no-double-after-split": "A questo tavolo non si raddoppia dopo aver diviso",
    "no-resplit-aces": "Gli assi si dividono una volta sola",
    "no-surrender": "Questo tavolo non permette la resa",
    "no-surrender-under-ace": "Questo tavolo non permette la resa contro un asso",
    "no-surrender-after-split": "Una mano divisa non può arrendersi",
  },
  doublesOnlyOn: (low, high) => `A questo tavolo si raddoppia solo da ${low} a ${high} hard`,
  felt: {
    pays: (won, staked) => `Il blackjack paga ${won} a ${staked}`,
    hitsSoft17: "Il banco tira sul 17 soft",
    standsOnSoft17: "Il banco sta su ogni 17",
    tiesLose: "Il pareggio perde",
    charlie: (cards) => `Charlie di ${cards} carte`,
    insurance: "L’assicurazione paga 2 a 1",
    surrender: "Resa per metà puntata",
    surrenderNotAce: "Resa, ma non contro l’asso",
    takes: {
      original: "Si perde solo la puntata iniziale",
      "original-and-busted": "Solo puntate iniziali e sballate",
    },
    doubleOn: (low, high) => `Raddoppio da ${low} a ${high}`,
    peek: { ace: "Controlla solo con l’asso", none: "Il banco non controlla" },
  },
};

const caribbean21: typeof english.games.caribbean21 = {
  title: "Caribbean 21",
  tagline: "Dividi tutto, raddoppia più volte. L’asso vale 1.",
  dealer: "Mazziere",
  natural: "Caribbean 21",
  reasons: { ...showdown, caribbean21: "Caribbean 21", "dealer-caribbean21": "Il mazziere ha Caribbean 21" },
  refusals: { "at-21": "Con 21 non si prendono altre carte" },
  felt: {
    pays: "Caribbean 21 paga 3 a 2",
    aces: "L’asso vale 1",
    tiesLose: "Il pareggio perde",
    topTieWins: "Il pareggio perde, salvo con Caribbean 21",
    stands: "Il banco sta sul 17",
    bonusOnBet: "Bonus sulla puntata iniziale",
    insurance: "L’assicurazione paga 9 a 1",
  },
};

const sevenAndAHalf: typeof english.games.sevenAndAHalf = {
  title: "Sette e Mezzo",
  tagline: "Il classico. Contro il banco, in due o a carta coperta, in famiglia.",
  dealer: "Banco",
  reasons: {
    "dealer-bust": "Il banco sballa",
    higher: "Più del banco",
    lower: "Il banco ha di più",
    "tie-loses": "A pari punti vince il banco",
  },
  refusals: { "at-seven-and-a-half": "Con sette e mezzo non si prendono altre carte" },
  felt: {
    aim: "Vince chi va più vicino a 7½",
    halves: { 40: "Le figure valgono ½", 48: "8, 9 e figure valgono ½" },
    tiesLose: "A pari punti vince il banco",
    pays: "Si paga 1 a 1",
  },
};

const sieteYMedia: typeof english.games.sieteYMedia = {
  title: "Sette e Mezzo in famiglia",
  tagline: "Una carta coperta, un rilancio, e il banco che passa di mano.",
  dealer: "Banco",
  natural: "7½ reale",
  reasons: {
    ...sevenAndAHalf.reasons,
    "seven-and-a-half": "Sette e mezzo",
    "two-cards": "Sette e mezzo reale",
    "bank-two-cards": "Il banco ha sette e mezzo reale",
  },
  refusals: sevenAndAHalf.refusals,
  felt: {
    aim: sevenAndAHalf.felt.aim,
    bonus: { any: "Il 7½ paga 2 a 1", "two-card": "Il 7½ reale paga 2 a 1", none: sevenAndAHalf.felt.pays },
    wildKing: "Il re di denari è la matta",
    standsOn: (total) => `Il banco sta con ${total}`,
    tiesLose: sevenAndAHalf.felt.tiesLose,
  },
};

const spanish21: typeof english.games.spanish21 = {
  title: "Spanish 21",
  tagline: "Niente dieci, ma il tuo 21 vince sempre. E ci sono i bonus.",
  dealer: "Mazziere",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "twenty-one": "Il 21 vince sempre",
    "five-cards": "21 con cinque carte",
    "six-cards": "21 con sei carte",
    "seven-cards": "21 con sette carte o più",
    "mixed-bonus": "6-7-8 o 7-7-7",
    "suited-bonus": "6-7-8 o 7-7-7 dello stesso seme",
    "spades-bonus": "6-7-8 o 7-7-7 di picche",
  },
  refusals: {
    "at-21": caribbean21.refusals["at-21"],
    "no-hit-after-double": "Dopo il raddoppio non si chiede carta",
    "surrender-first": "La resa vale solo come prima mossa, o dopo un raddoppio",
  },
  felt: {
    always: "Il tuo 21 vince sempre",
    noTens: "Si gioca senza i dieci",
    cards: "21 con 5 carte 3:2, con 6 2:1, con 7 3:1",
    suits: "6-7-8 o 7-7-7 3:2, di un seme 2:1, di picche 3:1",
    rescue: "Resa, anche dopo il raddoppio",
  },
};

const freeBet: typeof english.games.freeBet = {
  title: "Free Bet",
  tagline: "Raddoppi e dividi gratis, ma il 22 del banco pareggia.",
  dealer: "Mazziere",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "dealer-22": "Il mazziere ha 22: puntata restituita",
  },
  refusals: {
    "hand-complete": blackjack.refusals["hand-complete"],
    "split-ace": blackjack.refusals["split-ace"],
    "first-two-cards": blackjack.refusals["first-two-cards"],
  },
  felt: {
    push: "Il 22 del banco pareggia",
    doubles: "Raddoppi gratis con 9, 10 o 11 hard",
    splits: "Dividi gratis, tranne i dieci",
  },
};

const sideBets: typeof english.games.sideBets = {
  "perfect-pairs": {
    title: "Perfect Pairs",
    short: "Pairs",
    lines: ["Coppia dello stesso seme", "Coppia dello stesso colore", "Coppia mista"],
  },
  "21+3": {
    title: "21+3",
    short: "21+3",
    lines: ["Tris dello stesso seme", "Scala colore", "Tris", "Scala", "Colore"],
  },
  "lucky-ladies": {
    title: "Lucky Ladies",
    short: "Ladies",
    lines: [
      "Due donne di cuori, con blackjack del mazziere",
      "Due donne di cuori",
      "20 con due carte identiche",
      "20 dello stesso seme",
      "Qualsiasi 20",
    ],
  },
  "match-dealer": {
    title: "Match the Dealer",
    short: "Match",
    lines: ["Ogni carta identica a quella del mazziere", "Ogni carta uguale, di un altro seme"],
  },
};

export const games: typeof english.games = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  freeBet,
  sieteYMedia,
  sideBets,
};
