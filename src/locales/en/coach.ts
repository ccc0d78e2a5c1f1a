import { locale } from "./numbers.ts";

const doing = {
  hit: "hitting",
  stand: "standing",
  double: "doubling",
  split: "splitting",
  surrender: "surrendering",
  insure: "insuring",
  "even-money": "even money",
  decline: "declining",
  raise: "raising",
  "hit-down": "hitting face down",
};

export type CoachMove = keyof typeof doing;

/** How often a move wins and loses. `stake` is one of `coach.stakes`, or empty. */
export interface MoveChances {
  readonly move: CoachMove;
  readonly win: string;
  readonly lose: string;
  readonly stake: string;
}

interface OfferChances {
  readonly dealer: string;
  readonly natural: string;
  readonly chance: string;
  readonly breakEven: string;
}

const ends = ({ move, win, lose, stake }: MoveChances, unit = " of the time") =>
  `${doing[move]} wins ${win}${unit} and loses ${lose}${stake}`;

const needs = (offer: string, { dealer, natural, chance, breakEven }: OfferChances) =>
  `the ${dealer.toLowerCase()} has a ${chance} chance of ${natural}; ${offer} needs over ${breakEven}.`;

/** The coach's sentences. `analysis/coach/words.ts` chooses among them, formats their figures and capitalises them. */
export const coach = {
  locale,
  percent: {
    under: (share: string) => `under ${share}`,
    over: (share: string) => `over ${share}`,
    exactly: (share: string) => share,
  },
  chips: (amount: string) => `${amount} chips`,
  underChips: (amount: string) => `under ${amount} chips`,
  hand: {
    number: (number: number) => `Hand ${number}`,
    soft: (total: string) => `soft ${total}`,
    pair: (value: number) => `two ${value}s`,
    aces: "two aces",
    against: (hand: string, upCard: string) => `${hand} against ${upCard}`,
    ace: "an ace",
  },
  odds: {
    first: {
      win: (move: CoachMove, chance: string) => `${doing[move]} wins ${chance} of the time`,
      lose: (move: CoachMove, chance: string) => `${doing[move]} loses ${chance} of the time`,
    },
    second: {
      win: (move: CoachMove, chance: string) => `${doing[move]} wins ${chance}`,
      lose: (move: CoachMove, chance: string) => `${doing[move]} loses ${chance}`,
    },
    plain: (first: string, second: string) => `${first}; ${second}.`,
    cannotBust: (first: string, second: string) => `${first}; ${second}. One card cannot bust you.`,
    forFearOfBust: (first: string, second: string, bust: string) =>
      `${first}; ${second}, as the next card busts you ${bust}.`,
    despiteBust: (first: string, second: string) => `${first}, busts and all; ${second}.`,
  },
  stakes: { split: " on each of two hands", double: " at twice the stake" },
  laterPlay: {
    split: "later play on two hands",
    other: "a later double or surrender",
    bonus: "the chance of a bonus",
  },
  why: {
    outcomes: (better: MoveChances, worse: MoveChances) => `${ends(better)}; ${ends(worse, "")}.`,
    laterPlay: (better: MoveChances, worse: MoveChances, later: string) =>
      `${doing[better.move]} wins ${better.win} of the time and ${doing[worse.move]} ${worse.win}, but ${later} tips the balance.`,
    freeStake: (better: MoveChances, worse: MoveChances) =>
      `the house’s chips win for you, and cost nothing to lose: ${ends(better)}; ${ends(worse, "")}.`,
    stand: (win: string, lose: string) => `standing wins ${win} of the time and loses ${lose}.`,
    double: (win: string, lose: string) =>
      `raise the stake: doubled, this hand wins ${win} of the time and loses ${lose}.`,
    "rash-double": (win: string, lose: string) =>
      `doubled, this hand loses ${lose} of the time and wins only ${win}.`,
    surrender: (playOn: MoveChances) => `${ends(playOn)}, which is worse than giving up half.`,
    "rash-surrender": (playOn: MoveChances) => `${ends(playOn)}, which beats giving up half.`,
    insurance: (chances: OfferChances) => needs("insurance", chances),
    "even-money": (chances: OfferChances) => needs("even money", chances),
    "bank-ahead": (bust: string) => `the bank wins as it stands; a card busts it ${bust} of the time.`,
    "bank-behind": (win: string) => `standing behind always loses; drawing on wins ${win} of the time.`,
    raise: (win: string, lose: string, perChip: string) =>
      `this hand wins ${win} of the time and loses ${lose}: each chip on it gains ${perChip} on average.`,
    "rash-raise": (win: string, lose: string, perChip: string) =>
      `this hand wins ${win} of the time and loses ${lose}: each chip on it loses ${perChip} on average.`,
    bluff: (win: string, lose: string, perChip: string) =>
      `unless the bank is fooled, this hand wins ${win} of the time and loses ${lose}: each chip on it loses ${perChip} on average.`,
    "bank-draws": (beaten: string, bust: string) =>
      `standing should beat ${beaten} of the stakes and pay the rest; a card is worth more, and busts the bank ${bust} of the time.`,
    "bank-stands": (beaten: string, bust: string) =>
      `standing should beat ${beaten} of the stakes and pay the rest; a card busts the bank ${bust} of the time.`,
  },
  assumptions: {
    "house-bank": {
      brief: "the bank draws as the house does",
      full: "The advice assumes a bank that draws as the house does, whatever the seats show.",
    },
    "sound-seats": {
      brief: "the seats play soundly",
      full: "The advice assumes that the seats play soundly, with a few bluffs and errors.",
    },
  },
  hint: {
    assuming: (move: CoachMove, assumption: string) => `${doing[move]} looks best, if ${assumption}.`,
    exact: (move: CoachMove) => `${doing[move]} is best.`,
    estimated: (move: CoachMove) => `${doing[move]} looks best.`,
  },
  mistake: {
    exact: (better: CoachMove, hand: string) => `${doing[better]} was best on ${hand}`,
    estimated: (better: CoachMove, hand: string) => `${doing[better]} looked best on ${hand}`,
    staked: (move: CoachMove, cost: string, best: string) =>
      `${doing[move]} cost ${cost} on average; ${best}.`,
    unstaked: (move: CoachMove, cost: string, best: string) =>
      `${best}; ${doing[move]} would lose ${cost} more on average, were 1 chip bet.`,
    wholeDouble: "a double is worth most at the whole stake",
    wholeRaise: "a hand that gains is worth the largest raise",
    close: (note: string) => `close: ${note}`,
  },
  exception: {
    neverInsures: (hand: string) => `the chart never insures ${hand}`,
    followsChart: (move: CoachMove, hand: string) => `${doing[move]} follows the chart on ${hand}`,
    bluff: (hand: string, cost: string) =>
      `raising on ${hand} is a bluff. It costs ${cost} on average if the bank draws as the house does, but may fool a person.`,
    cards: { seen: "the cards seen", shoe: "these very cards" },
    staked: (gain: string) => `${gain} on average`,
    unstaked: (gain: string) => `${gain} on average, were 1 chip bet`,
    note: (chart: string, cards: string, better: CoachMove, gain: string) =>
      `${chart}. With ${cards}, ${doing[better]} is better by ${gain}.`,
  },
  notesTitle: "The coach on this round",
  footnote: {
    staked: "Chips won or lost on average.",
    unstaked: "Won or lost on average, for each chip that might be staked.",
    sideBet: (amount: string) => `Insurance of ${amount} is valued alone, apart from the hand.`,
    estimated: "These values are estimates.",
  },
};
