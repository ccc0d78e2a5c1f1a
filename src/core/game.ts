import type { remarks } from "../locales/en/analysis.ts";
import type { games } from "../locales/en/games.ts";
import { quote, unknownName } from "../util/text.ts";
import type { Card, Pack } from "./cards.ts";
import { type Chips, LARGEST_BET, type Odds } from "./chips.ts";
import { UpcardError } from "./errors.ts";
import type { Hand, Outcome, Score } from "./hand.ts";
import type { FactOf } from "./messages.ts";
import type { MoveName } from "./moves.ts";
import { type GameOptions, type Rules, resolveOptions, type StoredRules, storedRulesOf } from "./options.ts";
import type { GameWords } from "./words.ts";

/** The moves that a game allows or refuses. Standing is always allowed; `even-money` and `decline` answer an offer. */
export type PlayMove = Exclude<MoveName, "stand" | "even-money" | "decline">;

/** What a rule may know about the seat, besides the hand itself. */
export interface SeatContext {
  /** How many hands the seat has, which is more than one after a split. */
  readonly hands: number;
  readonly upCard: Card | undefined;
  /** The most insurance that the seat could still buy, given its stakes and its purse. */
  readonly insuranceRoom: Chips;
}

/** Insurance wins when the dealer has a natural. */
interface Insurance {
  readonly pays: Odds;
  /** How many cards the dealer needs before it is known whether they make a natural. */
  readonly decidedBy: number;
}

/** The rules for a person who holds the bank. */
interface Banker {
  /** The first banker is drawn at random. If true, the bank then alternates; if false, it is drawn each round. */
  readonly alternates: boolean;
  /** Whether the banker may choose to draw at this score. If not, the banker stands. */
  mayDraw(dealer: Score): boolean;
}

/**
 * One game under one set of rules. The core knows what each move does. The mechanics say when a move is allowed, how a
 * hand scores, when the dealer draws and what is paid. Every function must be pure.
 *
 * The solver and the simulator ask these functions about one hand of each shape, and apply the answer to all hands of
 * that shape. A hand's shape is its score, its number of cards, whether it has doubled and, after a split, the value of
 * its first card. So `refuse`, `dealerDraws` and `showdown` must depend on nothing else about a hand, except that
 * splitting may look at ranks. Nothing may look at suits. The members below give the solver's other assumptions.
 */
export interface Mechanics<Refusal extends string = string, Reason extends string = string> {
  /** The solver takes at most 15 values of card, and 512 cards in the shoe. */
  readonly pack: Pack;
  readonly decks: number;
  /** The share of the shoe that is dealt before a shuffle. At 0 every round gets a new shoe. */
  readonly penetration: number;
  /** How many seats may bet: at most seven. A banker's seat is not counted. */
  readonly seats: number;
  /** Whether a bet of 0 is allowed, to play for the score alone. */
  readonly betsOptional: boolean;
  /**
   * The opening deal, in order: a card to each seat, the hole card, or a face-up card to the dealer. The solver refuses
   * a deal that shows more than one of the dealer's cards, or that can bust a hand.
   */
  readonly deal: readonly ("seats" | "hole" | "dealer")[];
  /** The game's moves besides standing, in the order in which they are listed. A game with `hit` lists it first. */
  readonly moves: readonly PlayMove[];
  /** Those of `moves` that these rules switch off. `refuse` still says why, but a table shows no button for them. */
  readonly disabledMoves?: readonly PlayMove[];
  /** Present when these rules allow insurance, whether as an `offer` or as one of `moves`. */
  readonly insurance?: Insurance;
  readonly offersEvenMoney?: boolean;
  /** Present in a game that splits only pairs. Its printed charts have cells that depend on doubling after a split. */
  readonly pairSplitting?: { readonly doubleAfter: boolean };
  /** Present when a person holds the bank instead of the house. */
  readonly banker?: Banker;
  /** The card's lowest value: 1 for an ace. */
  value(card: Card): number;
  /**
   * Scores a player's or the dealer's cards. It must depend only on their values, and not on their order. If a card
   * busts a hand, every card of a higher value must bust it too.
   */
  score(cards: readonly Card[], split: boolean): Score;
  /** What the dealer offers this hand after the opening deal, before anyone plays. */
  offer?(hand: Hand, upCard: Card): "insure" | "even-money" | undefined;
  /** Whether the dealer checks the hole card for a natural before anyone plays. A natural ends the round. */
  peeks?(upCard: Card): boolean;
  /**
   * Why the rules forbid the move, or `undefined` if they allow it. The core checks the purse itself. A hand for which
   * every move is refused stands. The solver assumes that the up card matters only where it decides insurance.
   */
  refuse(move: PlayMove, hand: Hand, seat: SeatContext): Refusal | undefined;
  /** Whether the dealer must draw against this hand, which is not out. The dealer draws while any hand requires it. */
  dealerDraws(dealer: Score, hand: Hand): boolean;
  /**
   * The outcome of a hand that is not out. It must ignore whether the dealer's score is soft, and the total of a bust.
   * Nothing is rounded, so a one-chip bet must win a whole number of hundredths: 6:5 does, and 4:3 does not.
   */
  showdown(hand: Hand, dealer: Score): Outcome<Reason>;
}

export type RuleRemark = FactOf<typeof remarks>;

/** A game, before its rules are chosen. `Refusal` and `Reason` are its own codes for refused moves and for outcomes. */
export interface Game<
  R extends Rules = Rules,
  Refusal extends string = string,
  Reason extends string = string,
> {
  /** Forms, flags and error messages are all made from these. */
  readonly options: GameOptions;
  /** The options that the game was first released with. Never change this list: see `StoredRules`. */
  readonly firstOptions: readonly string[];
  /** The options that give the bank to a player, in a game where one may hold it. */
  readonly bankerRules?: Partial<R>;
  /** Named sets of changes to the defaults. */
  readonly presets: Readonly<Record<string, Partial<R>>>;
  readonly words: GameWords<R, Refusal, Reason>;
  /** Gives `words` in another language, from that language's `games.ts`. */
  wordsIn(strings: typeof games): GameWords<R, Refusal, Reason>;
  /** Where these rules are kinder than casino rules of the same name, so that their edge is not the published one. */
  remarks?(rules: R): readonly RuleRemark[];
  /** `rules` has an allowed value for every option. Every combination of values must give a playable game. */
  mechanics(rules: R): Mechanics<Refusal, Reason>;
}

/** A game with its rules chosen, which is what the engine and the analysis work from. */
export interface Rulebook extends Mechanics {
  readonly id: string;
  readonly game: Game;
  readonly rules: Rules;
  /** Use these, and not `rules`, in anything that is stored, sent or hashed. */
  readonly storedRules: StoredRules;
}

/** A caller's choice of rules, not yet validated: a preset, and then single options that override it. */
export interface RuleChoice {
  readonly preset?: string | undefined;
  readonly rules?: unknown;
}

export function openRulebook(id: string, game: Game, { preset, rules: changes }: RuleChoice): Rulebook {
  if (preset !== undefined && !Object.hasOwn(game.presets, preset)) {
    throw new UpcardError("bad-option", unknownName("preset", preset, Object.keys(game.presets)));
  }
  const rules = resolveOptions(game.options, preset && game.presets[preset], changes);
  const storedRules = storedRulesOf(game.options, game.firstOptions, rules);
  // With a spread, V8 gives each rulebook its own hidden class, which slows all code that reads one.
  return Object.assign({ id, game, rules, storedRules }, game.mechanics(rules));
}

/** The number of seats at the table, including a banker's. */
export const seatCount = (book: Rulebook): number => book.seats + (book.banker ? 1 : 0);
export const shoeSize = (book: Rulebook): number => book.pack.cards.length * book.decks;

/** Checks that a bet is a whole number that any table could take. `limits` only changes the error's message. */
export function checkBet(
  book: Rulebook,
  bet: unknown,
  limits?: { min: number; max: number },
): asserts bet is number {
  const lowest = book.betsOptional ? 0 : 1;
  if (typeof bet === "number" && Number.isInteger(bet) && bet >= lowest && bet <= LARGEST_BET) return;
  throw new UpcardError(
    "bad-bet",
    `A bet is a whole number of chips from ${limits?.min ?? lowest} to ${(limits?.max ?? LARGEST_BET).toLocaleString("en")}, not ${quote(bet)}.`,
  );
}

export function checkBetCount(book: Rulebook, count: number): void {
  if (count >= 1 && count <= book.seats) return;
  const allowed = book.seats === 1 ? "one bet" : `1 to ${book.seats} bets`;
  throw new UpcardError("bad-bet", `${book.game.words.title} takes ${allowed}, not ${count}.`);
}
