import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { parseCards } from "../core/cards.ts";
import { LARGEST_PURSE } from "../core/chips.ts";
import { UpcardError } from "../core/errors.ts";
import { type Rulebook, seatCount } from "../core/game.ts";
import { type Seed, seedFromText } from "../core/random.ts";
import { checkKeys, countSchema, nameSchema, unsignedAmountSchema, validate } from "../core/schema.ts";
import { type AnyGame, type GameId, type HouseRules, rulebook } from "../games/index.ts";
import { isRecord, wholeNumbers } from "../util/data.ts";
import { limitsSchema } from "./save.ts";
import { DEFAULT_LIMITS, type Limits, STARTING_PURSE, type TableSetup } from "./state.ts";

export interface TableOptions<G extends AnyGame = GameId> extends HouseRules<G> {
  /** Makes every shuffle repeatable. */
  readonly seed?: string | number | undefined;
  /** Cards to stack on top of the first shoe, in dealing order. */
  readonly cards?: string | undefined;
  /** Each player's chips at the start, and those of a player who joins without a purse. */
  readonly purse?: number | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** The players' names. Each gets a seat and a purse. By default one player may bet on every seat. It may be empty. */
  readonly players?: readonly string[] | undefined;
  /** How many of the latest rounds `history()` keeps. */
  readonly keepRounds?: number | undefined;
}

const DEFAULT_KEEP_ROUNDS = 1000;

const optionsSchema = v.object({
  preset: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  seed: v.optional(v.union([v.string(), v.number()])),
  cards: v.optional(v.string()),
  purse: v.optional(
    v.pipe(unsignedAmountSchema, v.maxValue(LARGEST_PURSE, "It cannot exceed a trillion chips")),
    STARTING_PURSE,
  ),
  limits: v.optional(
    v.pipe(
      v.object({
        min: v.optional(v.number(), DEFAULT_LIMITS.min),
        max: v.optional(v.number(), DEFAULT_LIMITS.max),
      }),
      limitsSchema,
    ),
    DEFAULT_LIMITS,
  ),
  players: v.optional(v.array(nameSchema)),
  keepRounds: v.optional(countSchema, DEFAULT_KEEP_ROUNDS),
});

export const randomSecret = (): Seed => bytesToHex(randomBytes(32));

function assignSeats(
  book: Rulebook,
  names: readonly string[] | undefined,
): { name: string; seats: number[] }[] {
  const seats = seatCount(book);
  if (!names) {
    return book.banker
      ? assignSeats(book, ["Player 1", "Player 2"])
      : [{ name: "Player", seats: wholeNumbers(0, seats - 1) }];
  }
  const fewest = book.banker ? 2 : 1;
  if ((names.length > 0 && names.length < fewest) || names.length > seats) {
    const allowed = fewest === seats ? seats : `${fewest} to ${seats}`;
    throw new UpcardError("bad-option", `This table seats ${allowed}, not ${names.length}.`);
  }
  if (new Set(names).size < names.length)
    throw new UpcardError("bad-option", "Two players have the same name.");
  return names.map((name, seat) => ({ name, seats: [seat] }));
}

/** Validates the arguments of `createTable`, and fills in the defaults. */
export function readTableOptions(
  game: unknown,
  options: unknown,
): TableSetup & { keepRounds: number; startingPurse: number } {
  checkKeys("table option", options, Object.keys(optionsSchema.entries));
  if (isRecord(options) && options.limits !== undefined) checkKeys("limit", options.limits, ["min", "max"]);
  const { seed, cards, purse, limits, players, keepRounds, ...choice } = validate(
    optionsSchema,
    options,
    "the table's options",
    "bad-option",
  );
  const book = rulebook(game, choice);
  return {
    book,
    secret: seed === undefined && cards === undefined ? randomSecret() : seedFromText(String(seed ?? "")),
    stacked: parseCards(cards ?? "", book.pack, book.decks),
    players: assignSeats(book, players).map((player) => ({ ...player, purse })),
    limits,
    clock: null,
    keepRounds,
    startingPurse: purse,
  };
}
