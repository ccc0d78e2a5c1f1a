// What the author of a game writes. These types are public, and docs/new-game.md explains them.
//
// The rules never see the cards themselves, only the facts below. So an answer that they give for one hand holds for
// every hand with the same facts, which is what lets the solver be exact. `tag` and side bets alone see suits.
import type { Card, Rank } from "./cards.ts";
import type { Odds } from "./chips.ts";
import type { MoveName } from "./moves.ts";
import type { GameOptions, Rules, RulesOf } from "./options.ts";

/** What some cards make. A game may add fields of its own, each a number, a boolean or text. */
export interface Score {
  readonly total: number;
  /** A card counts high, and could still count low. */
  readonly soft: boolean;
  readonly bust: boolean;
  /** The hand is the game's best, such as a blackjack or a Caribbean 21. */
  readonly natural: boolean;
}

/** All that a rule may know of a player's hand. */
export interface HandFacts<S extends Score = Score> {
  readonly score: S;
  /** The number of cards. */
  readonly size: number;
  readonly doubled: boolean;
  /** The hand came from a split. */
  readonly split: boolean;
  /** The value of the card that was split; 0 if the hand was not split. */
  readonly splitValue: number;
  /** What the game's `tag` calls these cards. */
  readonly tag: string | undefined;
}

/** All that `refuse` may know besides the hand. */
export interface TableFacts<S extends Score = Score> {
  /** The value of the dealer's face-up card; 0 unless exactly one is shown. */
  readonly upCard: number;
  /** The score of the dealer's face-up cards. */
  readonly dealer: S;
  /** In a game that sells insurance during play: whether the seat has the stakes and the chips to buy more. */
  readonly mayInsure: boolean;
}

export type Result = "win" | "lose" | "push";

/** How a hand ends against the dealer's. */
export interface Showdown {
  readonly result: Result;
  /** A code such as `dealer-bust`, for `words.reasons` to put into words. */
  readonly reason: string;
  /** What is won or lost for what is staked; 1:1 by default. One chip must make whole hundredths: 4:3 does not. */
  readonly odds?: Odds;
  /** With `bet`, a win's odds apply to the opening bet alone, and doubles win 1:1. */
  readonly on?: "stake" | "bet";
}

/** The moves that a game allows or refuses. Standing is always allowed; `even-money` and `decline` answer an offer. */
export type PlayMove = Exclude<MoveName, "stand" | "even-money" | "decline">;

/** Insurance is sold under an up card of value 1, and wins when the dealer has a natural. */
export interface Insurance {
  readonly pays: Odds;
  /** How many cards a natural has; 2 by default. */
  readonly decidedBy?: number;
}

/** The rules for a person who holds the bank. */
export interface Banker<S extends Score = Score> {
  /** The first banker is drawn at random. If true, the bank then alternates; if false, it is drawn each round. */
  readonly alternates: boolean;
  /** Whether the banker may choose to draw at this score. If not, the banker stands. */
  mayDraw(dealer: S): boolean;
  /** For a bank that faces several seats. `alternates` is then ignored, and an absent banker plays by `dealerDraws`. */
  readonly family?: {
    /** The bank goes to the first seat that wins at better than 1:1, or to the next seat after every round. */
    readonly passesOn: "bonus" | "rotate";
    /** The most that one chip can win. The banker's purse must cover every stake at these odds. */
    readonly bestOdds: number;
  };
}

/**
 * One game under one set of options. The core knows what each move does. The mechanics say when a move is allowed, how a
 * hand scores, when the dealer draws and what is paid. Every function must give the same answer each time.
 */
export interface Mechanics<S extends Score = Score> {
  /** The 52 French cards, by default, or the 48 Spanish ones. */
  readonly pack?: "french" | "spanish";
  /** Ranks that are taken out of every deck. */
  readonly without?: readonly Rank[];
  readonly decks: number;
  /** The share of the shoe that is dealt before a shuffle. At 0, the default, every round gets a new shoe. */
  readonly penetration?: number;
  /** How many seats may bet: seven by default, and at most. */
  readonly seats?: number;
  /** Whether a bet of 0 is allowed, to play for the score alone. */
  readonly betsOptional?: boolean;
  /** The opening deal, in order: a card to each seat, the dealer's hole card, or a face-up card to the dealer. */
  readonly deal: readonly ("seats" | "hole" | "dealer")[];
  /** Whether each seat keeps one card face down. A hand is shown once it is bust, or may not hit. */
  readonly faceDown?: boolean;
  /** A card's lowest value, which must be above 0: 1 for an ace. */
  value(rank: Rank): number;
  /** One card that `score` is given as the value 0.25, whatever its rank, so that it can count it as it likes. */
  readonly wild?: Card | undefined;
  /** Scores a player's or the dealer's cards, from their values in any order. */
  score(values: readonly number[]): S;
  /** Names a hand of up to three cards whose ranks or suits matter, such as 7-7-7 in spades. */
  tag?(cards: readonly Card[]): string | undefined;
  /** Whether a split hand can be a natural. */
  readonly naturalAfterSplit?: boolean;

  /** The game's moves besides standing. With `insure`, insurance is sold during play, and not offered before it. */
  readonly moves: readonly PlayMove[];
  /** A code for why the rules forbid the move, or `undefined` if they allow it. A hand with no move left stands. */
  refuse?(move: PlayMove, hand: HandFacts<S>, table: TableFacts<S>): string | undefined;
  /** Which two cards may be split: of one `value`, by default; of one `rank`; or `any`. */
  readonly splitBy?: "value" | "rank" | "any";
  /** How many hands a seat may reach by splitting; 2 by default. */
  readonly maxHands?: number;
  /** Whether split hands get their second cards `together`, by default, or each `in-turn`. */
  readonly splitCards?: "together" | "in-turn";
  /** How often one hand may double; 1 by default, and `Infinity` for no limit. */
  readonly maxDoubles?: number;
  /** Whether a double may add any whole number of chips up to the stake. */
  readonly doubleForLess?: boolean;
  /** How many times its opening bet a seat may add with `raise`, as its first move; 1 by default. */
  readonly maxRaise?: number;
  /** Whether the house puts up the stake for this move. The house's stake wins for the player, and costs nothing. */
  isFree?(move: "double" | "split", hand: HandFacts<S>): boolean;

  readonly insurance?: Insurance | undefined;
  /** Whether a natural is offered even money under an up card of value 1. */
  readonly evenMoney?: boolean;
  /** The values of up card under which the dealer checks for a natural before anyone plays. */
  readonly peeksUnder?: readonly number[];
  /**
   * What a dealer's natural takes when no peek found it: `all` stakes, by default; the seat's `original` bet alone; or
   * `original-and-busted`, which is every bust stake and one opening bet from each other hand.
   */
  readonly naturalTakes?: "all" | "original" | "original-and-busted";
  /** Whether a surrendered hand loses its whole stake to a dealer's natural. */
  readonly naturalBeatsSurrender?: boolean;

  /** Whether the dealer must draw against this hand, which is still in play. The dealer draws while any hand requires it. */
  dealerDraws(dealer: S, hand: HandFacts<S>): boolean;
  /** The result of a hand that has not bust or surrendered. */
  showdown(hand: HandFacts<S>, dealer: S): Showdown;
  /** Present when a person holds the bank instead of the house. */
  readonly banker?: Banker<S> | undefined;
}

/** The cards that a side bet is judged on. */
export interface SideBetCards {
  /** The seat's two dealt cards. */
  readonly cards: readonly [Card, Card];
  readonly upCard: Card;
  /** Whether the dealer's hole card makes a natural. */
  readonly dealerNatural: boolean;
}

export interface SideBet {
  readonly title: string;
  /** The pay table, best line first: each line's name and its odds to 1. */
  readonly lines: readonly { readonly name: string; readonly pays: number }[];
  /** The place in `lines` of the line that pays; several, to be added together; or `undefined` if the bet loses. */
  line(deal: SideBetCards): number | readonly number[] | undefined;
}

export interface DefinedWords<R extends Rules = Rules> {
  readonly title: string;
  readonly tagline?: string;
  /** What the house's side is called; "Dealer" by default. */
  readonly dealer?: string;
  /** The name of the top hand, where the game has one. */
  readonly natural?: string;
  /** The words for each of the game's codes. A code that has none is shown as it is. */
  readonly reasons?: Readonly<Record<string, string>>;
  readonly refusals?: Readonly<Record<string, string | ((options: R) => string)>>;
  /** The rules in a few short lines, as they are printed on a table's felt. */
  felt?(options: R): readonly string[];
}

/** What a new game and a changed one both declare. `R` is the type of all its options' values. */
export interface GameParts<O extends GameOptions, B extends SideBets, R extends Rules> {
  /** Small letters, digits and hyphens. Histories and saves know the game by it. */
  readonly id: string;
  readonly options?: O;
  /** Other defaults for options that the game inherits, or that offer its side bets. */
  readonly defaults?: NoInfer<Partial<R>>;
  /** Named sets of changes to the defaults. */
  readonly presets?: NoInfer<Readonly<Record<string, Partial<R>>>>;
  /** Each side bet gets an option of its name, which is off by default. */
  readonly sideBets?: B;
  readonly words: NoInfer<DefinedWords<R>>;
}

export type SideBets = Readonly<Record<string, SideBet>>;

/** The values of a game's options, those of its side bets included. */
export type OptionValues<O extends GameOptions, B extends SideBets> = RulesOf<O> & {
  readonly [Name in keyof B]: boolean | string;
};

export interface GameDefinition<
  O extends GameOptions = GameOptions,
  B extends SideBets = SideBets,
  S extends Score = Score,
> extends GameParts<O, B, OptionValues<O, B>> {
  /** `options` has an allowed value for every option. */
  rules(options: NoInfer<OptionValues<O, B>>): Mechanics<S>;
}
