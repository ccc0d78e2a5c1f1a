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

/** The moves of a hand in play. Standing is always allowed, and the rest answer an offer. */
export type PlayMove = Exclude<MoveName, "stand" | "even-money" | "decline">;

/** What a rule may know of the seat beyond the hand itself. */
export interface SeatContext {
  readonly hands: number;
  readonly upCard: Card | undefined;
  /** The most insurance that the cap and the purse leave room for. */
  readonly insuranceRoom: Chips;
}

export interface Insurance {
  readonly pays: Odds;
  /** It wins on the bank's natural, which takes this many cards to tell. */
  readonly decidedBy: number;
}

export interface Banker {
  /** After the first draw for it, the bank changes hands each round instead of being drawn for again. */
  readonly alternates: boolean;
  mayDraw(bank: Score): boolean;
}

/**
 * One game under one set of rules. The round knows what a move does; these say when it is allowed, how a hand
 * scores, when the bank draws and what is paid. All are pure, and ignore suits and the order of drawn cards.
 */
export interface Mechanics<Refusal extends string = string, Reason extends string = string> {
  readonly pack: Pack;
  readonly decks: number;
  readonly penetration: number;
  readonly seats: number;
  /** A round may be played for the score alone, with a bet of nothing. */
  readonly betsOptional: boolean;
  /** The opening deal: a card to each seat, the hole card, or a face-up card to the bank. */
  readonly deal: readonly ("seats" | "hole" | "dealer")[];
  /** The moves this game has at all, besides standing. */
  readonly moves: readonly PlayMove[];
  /** Those of `moves` that these rules switch off. `refuse` still says why, but a table shows no button for them. */
  readonly disabledMoves?: readonly PlayMove[];
  /** Present when these rules offer insurance. */
  readonly insurance?: Insurance;
  readonly offersEvenMoney?: boolean;
  /** Present when a person holds the bank instead of the house. */
  readonly banker?: Banker;
  /** The least that a card counts. */
  value(card: Card): number;
  score(cards: readonly Card[], split: boolean): Score;
  /** The question put to a seat before anyone plays. */
  offer?(hand: Hand, upCard: Card): "insure" | "even-money" | undefined;
  peeks?(upCard: Card): boolean;
  /** Why the move is not allowed, money aside; nothing if it is. */
  refuse(move: PlayMove, hand: Hand, situation: SeatContext): Refusal | undefined;
  /** Whether the house draws on account of this hand, which is still in play. */
  dealerDraws(bank: Score, hand: Hand): boolean;
  /** The result of a hand that is still in play. */
  showdown(hand: Hand, bank: Score): Outcome<Reason>;
}

export type RuleRemark = FactOf<typeof remarks>;

export interface Game<
  R extends Rules = Rules,
  Refusal extends string = string,
  Reason extends string = string,
> {
  readonly options: GameOptions;
  /** The options that the game was first released with. Never change this list: see `StoredRules`. */
  readonly firstOptions: readonly string[];
  /** The options that give the bank to a player, in a game where one may hold it. */
  readonly bankerRules?: Partial<R>;
  readonly presets: Readonly<Record<string, Partial<R>>>;
  readonly words: GameWords<R, Refusal, Reason>;
  /** Gives `words` in another language, from that language's `games.ts`. */
  wordsIn(strings: typeof games): GameWords<R, Refusal, Reason>;
  /** Where these rules are kinder than casino rules of the same name, so that their edge is not the published one. */
  remarks?(rules: R): readonly RuleRemark[];
  mechanics(rules: R): Mechanics<Refusal, Reason>;
}

export interface Rulebook extends Mechanics {
  readonly id: string;
  readonly game: Game;
  readonly rules: Rules;
  /** Use these, and not `rules`, in anything that is stored, sent or hashed. */
  readonly storedRules: StoredRules;
}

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

/** A banker has a seat too. */
export const seatCount = (book: Rulebook): number => book.seats + (book.banker ? 1 : 0);
export const shoeSize = (book: Rulebook): number => book.pack.cards.length * book.decks;

/** What any bet must be, whatever the table's `limits`, which only the message uses. */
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
