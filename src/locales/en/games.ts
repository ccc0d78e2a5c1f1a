const times = (count: number) => (count === 1 ? "once" : count === 2 ? "twice" : `${count} times`);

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
    "no-insurance": "This table does not offer insurance",
    "no-ace": "Insurance is sold only under the dealer's ace",
    "two-cards-only": "Only a hand of two cards may be split",
    "fixed-double": "This double is for the whole stake, so it takes no amount",
    "odd-double": "A double adds whole chips, from 1 to the stake",
    "no-raise": "This table allows no raise",
    "raise-first": "A raise must be the hand's first move",
    "odd-raise": "A raise adds whole chips, from 1 to the most that the table allows",
    "short-bank": "The bank could not pay a larger stake",
  },
  reasons: {
    bust: "Bust",
    surrender: "Surrendered for half",
    "even-money": "Even money taken",
    "surrender-beaten": "Dealer has blackjack: the surrender does not count",
    "original-bet-only": "Dealer has blackjack: only the original bet is lost",
    void: "The cards ran out: stakes returned",
  },
  ranks: {
    ...{ A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine" },
    ...{ T: "ten", J: "jack", Q: "queen", K: "king", 1: "ace", 10: "sota", 11: "caballo", 12: "rey" },
  },
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  suits: {
    french: { s: "spades", h: "hearts", d: "diamonds", c: "clubs" },
    spanish: { o: "coins", c: "cups", e: "swords", b: "clubs" },
  },
  faceDown: "a card face down",
  decks: (count: number) => (count === 1 ? "1 deck" : `${count} decks`),
  noSplitting: "This table does not allow splitting",
  mostHands: (count: number) => `This table allows ${count} hands at most`,
  mostDoubles: (count: number) => `A hand may double ${times(count)} at this table`,
  doublesAHand: (count: number) => `Double ${times(count)} a hand`,
  notAPair: {
    rank: (ranks: readonly string[]) => `${ranks.join(" and ")} are not the same rank`,
    value: (ranks: readonly string[]) => `${ranks.join(" and ")} are not the same value`,
  },
  dealer: "Dealer",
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
    "no-surrender-under-ace": "This table does not allow surrender against an ace",
    "no-surrender-after-split": "A split hand cannot surrender",
  },
  doublesOnlyOn: (low: string, high: string) => `This table doubles only on hard ${low} to ${high}`,
  felt: {
    pays: (won: string, staked: string) => `Blackjack pays ${won} to ${staked}`,
    hitsSoft17: "Dealer hits soft 17",
    standsOnSoft17: "Dealer stands on all 17s",
    tiesLose: "Dealer wins ties",
    charlie: (cards: number) => `${cards}-card Charlie wins`,
    insurance: "Insurance pays 2 to 1",
    surrender: "Surrender for half",
    surrenderNotAce: "Surrender, but not against an ace",
    takes: { original: "Original bets only", "original-and-busted": "Original and busted bets only" },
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
  refusals: { "at-21": "A hand of 21 takes no more cards" },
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
  tagline: "The Spanish classic. Face the bank, a friend or the whole family.",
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

const sieteYMedia = {
  title: "Siete y Media",
  tagline: "The family game: a hidden card, a raise, and a bank that changes hands.",
  dealer: "Bank",
  natural: "7½ in two cards",
  reasons: {
    ...sevenAndAHalf.reasons,
    "seven-and-a-half": "Seven and a half",
    "two-cards": "7½ in two cards",
    "bank-two-cards": "The bank has 7½ in two cards",
  },
  refusals: sevenAndAHalf.refusals,
  felt: {
    aim: sevenAndAHalf.felt.aim,
    bonus: {
      any: "7½ pays 2 to 1",
      "two-card": "7½ in two cards pays 2 to 1",
      none: sevenAndAHalf.felt.pays,
    },
    wildKing: "The rey of coins is wild",
    standsOn: (total: string) => `The bank stands on ${total}`,
    tiesLose: sevenAndAHalf.felt.tiesLose,
  },
};

const spanish21 = {
  title: "Spanish 21",
  tagline: "No tens, but your 21 always wins, and some pay a bonus.",
  dealer: "Dealer",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "twenty-one": "21 always wins",
    "five-cards": "Five-card 21",
    "six-cards": "Six-card 21",
    "seven-cards": "21 in seven cards or more",
    "mixed-bonus": "6-7-8 or 7-7-7",
    "suited-bonus": "6-7-8 or 7-7-7 in one suit",
    "spades-bonus": "6-7-8 or 7-7-7 in spades",
  },
  refusals: {
    "at-21": caribbean21.refusals["at-21"],
    "no-hit-after-double": "A doubled hand cannot hit",
    "surrender-first": "Surrender only as the first move, or after a double",
  },
  felt: {
    always: "Your 21 always wins",
    noTens: "No tens in the shoe",
    cards: "21 in 5 cards 3:2, in 6 2:1, in 7 3:1",
    suits: "6-7-8 or 7-7-7 3:2, suited 2:1, spades 3:1",
    rescue: "Surrender, after a double too",
  },
};

const freeBet = {
  title: "Free Bet",
  tagline: "The house pays for your doubles and splits. A dealer’s 22 pushes.",
  dealer: "Dealer",
  natural: "Blackjack",
  reasons: {
    ...showdown,
    blackjack: "Blackjack",
    "dealer-blackjack": blackjack.reasons["dealer-blackjack"],
    tie: blackjack.reasons.tie,
    "dealer-22": "Dealer has 22: bet returned",
  },
  refusals: {
    "hand-complete": blackjack.refusals["hand-complete"],
    "split-ace": blackjack.refusals["split-ace"],
    "first-two-cards": blackjack.refusals["first-two-cards"],
  },
  felt: {
    push: "Dealer’s 22 pushes",
    doubles: "Free double on hard 9, 10 or 11",
    splits: "Free split of any pair but tens",
  },
};

/** Each side bet's title, its short form for a hand's label, and the names of its lines in the order of its pay table. */
const sideBets = {
  "perfect-pairs": {
    title: "Perfect Pairs",
    short: "Pairs",
    lines: ["Same rank and suit", "Same rank and colour", "Same rank"],
  },
  "21+3": {
    title: "21+3",
    short: "21+3",
    lines: ["Three of a kind in one suit", "Straight flush", "Three of a kind", "Straight", "Flush"],
  },
  "lucky-ladies": {
    title: "Lucky Ladies",
    short: "Ladies",
    lines: [
      "Two queens of hearts, and the dealer has blackjack",
      "Two queens of hearts",
      "20 of the same rank and suit",
      "20 in one suit",
      "Any 20",
    ],
  },
  "match-dealer": {
    title: "Match the Dealer",
    short: "Match",
    lines: ["Each card of the up card’s rank and suit", "Each other card of its rank"],
  },
};

/** What each game says at the table. A game's `index.ts` chooses among these. */
export const games = {
  common,
  blackjack,
  caribbean21,
  sevenAndAHalf,
  spanish21,
  freeBet,
  sieteYMedia,
  sideBets,
};
