// A game, and a rulebook: the game with its options chosen, in the form that the engine and the analysis work from.
import type { remarks } from "../locales/en/analysis.ts";
import type { games } from "../locales/en/games.ts";
import { quote, unknownName } from "../util/text.ts";
import { type Card, type Pack, packOf, rankOf } from "./cards.ts";
import { LARGEST_BET } from "./chips.ts";
import type { Insurance, Mechanics, PlayMove, Score, SideBet } from "./definition.ts";
import { UpcardError } from "./errors.ts";
import type { FactOf } from "./messages.ts";
import { type GameOptions, type Rules, resolveOptions, type StoredRules, storedRulesOf } from "./options.ts";
import { type TableSideBet, tableSideBets } from "./side-bets.ts";
import type { GameWords } from "./words.ts";

export type RuleRemark = FactOf<typeof remarks>;

/** What only a built-in game declares, because only built-in games reach the web table or were in the first release. */
export interface BuiltInParts<R extends Rules = Rules> {
  /** The options that the game was first released with. Never change this list: see `StoredRules`. */
  readonly firstOptions: readonly string[];
  /** Gives the game's words in a language, from that language's `games.ts`. */
  wordsIn(strings: typeof games): GameWords<R>;
  /** The options that give the bank to a player, in a game where one may hold it. */
  readonly bankerRules?: Partial<R> | undefined;
  /** The game's moves that these rules switch off. `refuse` still says why, but a table shows no button for them. */
  disabledMoves?(rules: R): readonly PlayMove[];
  /** Where these rules are kinder than casino rules of the same name, so that their edge is not the published one. */
  remarks?(rules: R): readonly RuleRemark[];
  /** The chart was released with a row for each total and no finer ones, and saved simulations hold its hash. */
  readonly hasPlainChart?: boolean | undefined;
}

/** A game, before its rules are chosen. Only `defineGame` makes one. */
export interface Game extends BuiltInParts {
  readonly id: string;
  readonly isBuiltIn: boolean;
  /** Forms, flags and error messages are all made from these. */
  readonly options: GameOptions;
  readonly presets: Readonly<Record<string, Partial<Rules>>>;
  readonly sideBets: Readonly<Record<string, SideBet>>;
  readonly words: GameWords;
  mechanics(rules: Rules): Mechanics;
  /** Throws if the rulebook breaks an assumption of the engine or the solver. */
  check(book: Rulebook): void;
}

type Optional = "tag" | "isFree" | "banker" | "wild";
type Replaced = "pack" | "without" | "value" | "score" | "insurance";

/** A game's `Mechanics` with every default filled in. */
export interface Rulebook extends Required<Omit<Mechanics, Optional | Replaced>> {
  readonly id: string;
  readonly game: Game;
  readonly rules: Rules;
  /** Use these, and not `rules`, in anything that is stored, sent or hashed. */
  readonly storedRules: StoredRules;
  readonly pack: Pack;
  readonly insurance: Required<Insurance> | undefined;
  /** Whether insurance and even money, where the rules have them, are offered before anyone plays. */
  readonly makesOffers: boolean;
  readonly tag: Mechanics["tag"] | undefined;
  readonly isFree: Mechanics["isFree"] | undefined;
  readonly wild: Mechanics["wild"];
  readonly banker: Mechanics["banker"];
  /** Every side bet that the game has, offered or not, in the game's order. */
  readonly sideBets: readonly TableSideBet[];
  value(card: Card): number;
  score(cards: readonly Card[], split: boolean): Score;
  scoreValues(values: readonly number[]): Score;
}

/** A caller's choice of rules, not yet validated: a preset, and then single options that override it. */
export interface RuleChoice {
  readonly preset?: string | undefined;
  readonly rules?: unknown;
}

export const MOST_SEATS = 7;

/** The value of a game's `wild` card. No other card has it, and it is less than the card can count for. */
export const WILD = 0.25;

const refuseNothing = (): undefined => undefined;

/** The rulebook for `rules`, which has an allowed value for every option. It is not checked. */
export function compileRulebook(game: Game, rules: Rules): Rulebook {
  const mechanics = game.mechanics(rules);
  const { deal, moves, insurance, naturalAfterSplit = false, score: scoreValues } = mechanics;
  const pack = packOf(mechanics.pack ?? "french", mechanics.without ?? []);
  const values = new Map(
    pack.cards.map((card) => [card, card === mechanics.wild ? WILD : mechanics.value(rankOf(card))]),
  );
  // A card from another pack can only come from a damaged history, whose check reports it.
  const value = (card: Card): number => values.get(card) ?? 0;
  function score(cards: readonly Card[], split: boolean): Score {
    const scored = scoreValues(cards.map(value));
    return scored.natural && split && !naturalAfterSplit ? { ...scored, natural: false } : scored;
  }
  return {
    id: game.id,
    game,
    rules,
    storedRules: storedRulesOf(game.options, game.firstOptions, rules),
    pack,
    decks: mechanics.decks,
    penetration: mechanics.penetration ?? 0,
    seats: mechanics.seats ?? MOST_SEATS,
    betsOptional: mechanics.betsOptional ?? false,
    deal,
    faceDown: mechanics.faceDown ?? false,
    value,
    wild: mechanics.wild,
    score,
    scoreValues,
    tag: mechanics.tag,
    naturalAfterSplit,
    moves,
    refuse: mechanics.refuse ?? refuseNothing,
    splitBy: mechanics.splitBy ?? "value",
    maxHands: mechanics.maxHands ?? 2,
    splitCards: mechanics.splitCards ?? "together",
    maxDoubles: mechanics.maxDoubles ?? 1,
    doubleForLess: mechanics.doubleForLess ?? false,
    maxRaise: mechanics.maxRaise ?? 1,
    isFree: mechanics.isFree,
    insurance: insurance && { pays: insurance.pays, decidedBy: insurance.decidedBy ?? 2 },
    makesOffers: deal.includes("hole") && !moves.includes("insure"),
    evenMoney: mechanics.evenMoney ?? false,
    peeksUnder: mechanics.peeksUnder ?? [],
    naturalTakes: mechanics.naturalTakes ?? "all",
    naturalBeatsSurrender: mechanics.naturalBeatsSurrender ?? false,
    dealerDraws: mechanics.dealerDraws,
    showdown: mechanics.showdown,
    banker: mechanics.banker,
    sideBets: tableSideBets(game.sideBets, rules),
  };
}

const CACHED_RULEBOOKS = 64;
const rulebooks = new WeakMap<Game, Map<string, Rulebook>>();

const byRules = new WeakMap<object, Rulebook>();

/** The rulebook whose `rules` are this very object. So a table's view leads to its game, even a user's. */
export const rulebookWith = (rules: unknown): Rulebook | undefined => byRules.get(rules as object);

/** Checking a user's rules takes far longer than playing a round, so each game keeps its latest rulebooks. */
export function openRulebook(game: Game, { preset, rules: changes }: RuleChoice): Rulebook {
  if (preset !== undefined && !Object.hasOwn(game.presets, preset)) {
    throw new UpcardError("bad-option", unknownName("preset", preset, Object.keys(game.presets)));
  }
  const rules = resolveOptions(game.options, preset && game.presets[preset], changes);
  const cache = rulebooks.get(game) ?? new Map<string, Rulebook>();
  const key = JSON.stringify(rules);
  const known = cache.get(key);
  if (known) return known;
  const book = compileRulebook(game, rules);
  game.check(book);
  byRules.set(rules, book);
  if (cache.size === CACHED_RULEBOOKS) cache.clear();
  rulebooks.set(game, cache.set(key, book));
  return book;
}

/** The number of seats at the table, including a banker's. */
export const seatCount = (book: Rulebook): number => book.seats + (book.banker ? 1 : 0);
export const shoeSize = (book: Rulebook): number => book.pack.cards.length * book.decks;

/** How many cards the opening deal gives to each seat, to the hole, or to the dealer face up. */
export const cardsDealtTo = ({ deal }: Pick<Rulebook, "deal">, to: Rulebook["deal"][number]): number =>
  deal.filter((each) => each === to).length;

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
