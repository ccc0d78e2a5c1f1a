/** What the round itself says, and what several games say alike. */
export const common = {
  refusals: {
    "not-in-game": "This game has no such move",
    "no-decision": "No hand is waiting for a move",
    "answer-first": "Answer the dealer's offer first",
    "not-offered": "The dealer is not offering that now",
    "bank-draws-or-stands": "The bank can only hit or stand",
    "short-purse": "Not enough chips in the purse",
    "fully-insured": "Insurance is already half of the stakes in play",
    "fixed-insurance": "Insurance is exactly half the bet, so it takes no amount",
    "odd-insurance": "Insurance must be more than nothing, in whole hundredths of a chip",
    "over-insured": "Insurance cannot exceed half of the stakes in play",
  },
  reasons: {
    bust: "Bust",
    surrender: "Surrendered for half",
    "even-money": "Even money taken",
    void: "The cards ran out: stakes returned",
  },
  ranks: {
    ...{ A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine" },
    ...{ T: "ten", J: "jack", Q: "queen", K: "king", 1: "ace", 10: "sota", 11: "caballo", 12: "rey" },
  },
  decks: (count: number) => (count === 1 ? "1 deck" : `${count} decks`),
  noSplitting: "This table does not allow splitting",
  mostHands: (count: number) => `This table allows ${count} hands at most`,
};

const showdown = {
  "dealer-bust": "Dealer busts",
  higher: "Higher than the dealer",
  lower: "Dealer is higher",
  "tie-loses": "Dealer wins ties",
};

const blackjack = {
  title: "Blackjack",
  tagline: "Beat the dealer to 21, under the house rules you choose.",
  dealer: "Dealer",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    charlie: "Charlie: enough cards without a bust",
    "dealer-blackjack": "Dealer has blackjack",
    tie: "Tie: bet returned",
  },
  refusals: {
    "hand-complete": "This hand takes no more cards",
    "split-ace": "Split aces get one card each",
    "first-two-cards": "Only a hand of two cards may do that",
    "no-double-after-split": "This table does not allow doubling after a split",
    "no-resplit-aces": "Aces may be split only once",
    "no-surrender": "This table does not allow surrender",
    "no-surrender-after-split": "A split hand cannot surrender",
  },
  doublesOnlyOn: (low: string, high: string) => `This table doubles only on hard ${low} to ${high}`,
  notAPair: {
    rank: (ranks: readonly string[]) => `${ranks.join(" and ")} are not the same rank`,
    value: (ranks: readonly string[]) => `${ranks.join(" and ")} are not the same value`,
  },
  felt: {
    pays: (won: string, staked: string) => `Blackjack pays ${won} to ${staked}`,
    hitsSoft17: "Dealer hits soft 17",
    standsOnSoft17: "Dealer stands on all 17s",
    tiesLose: "Dealer wins ties",
    charlie: (cards: number) => `${cards}-card Charlie wins`,
    insurance: "Insurance pays 2 to 1",
    surrender: "Surrender for half",
    doubleOn: (low: string, high: string) => `Double on ${low} to ${high}`,
    peek: { ace: "Peek under aces only", none: "No peek" },
  },
};

const caribbean21 = {
  title: "Caribbean 21",
  tagline: "Split anything, double again and again. Aces are only 1.",
  dealer: "Dealer",
  natural: "Caribbean 21",
  reasons: { ...showdown, caribbean21: "Caribbean 21", "dealer-caribbean21": "Dealer has a Caribbean 21" },
  refusals: {
    "at-21": "A hand of 21 takes no more cards",
    "two-cards-only": "Only a hand of two cards may be split",
    "no-insurance": "This table does not offer insurance",
    "no-ace": "Insurance is sold only under the dealer's ace",
  },
  felt: {
    pays: "Caribbean 21 pays 3 to 2",
    aces: "Aces count 1",
    tiesLose: "Dealer wins ties",
    topTieWins: "Dealer wins ties, but for Caribbean 21",
    stands: "Dealer stands on 17",
    bonusOnBet: "Bonus on the opening bet",
    insurance: "Insurance pays 9 to 1",
  },
};

const sevenAndAHalf = {
  title: "Seven and a Half",
  tagline: "The Spanish classic. Face the bank, or a friend on one phone.",
  dealer: "Bank",
  reasons: {
    "dealer-bust": "The bank busts",
    higher: "Higher than the bank",
    lower: "The bank is higher",
    "tie-loses": "The bank wins ties",
  },
  refusals: { "at-seven-and-a-half": "Seven and a half takes no more cards" },
  felt: {
    aim: "Closest to 7½ wins",
    halves: { 40: "Court cards count ½", 48: "8, 9 and court cards count ½" },
    tiesLose: "The bank wins ties",
    pays: "A win pays 1 to 1",
  },
};

/** What each game says at the table. A game's `index.ts` chooses among these. */
export const games = { common, blackjack, caribbean21, sevenAndAHalf };
