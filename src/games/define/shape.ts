// Checks the fields of a user's definition, and of the mechanics that its `rules` gives. Nothing here plays a hand.
import * as v from "valibot";
import { FRENCH, SPANISH_48 } from "../../core/cards.ts";
import { isExactAmount } from "../../core/chips.ts";
import type { Mechanics } from "../../core/definition.ts";
import { badGame } from "../../core/errors.ts";
import { cardsDealtTo, MOST_SEATS, type Rulebook, shoeSize, WILD } from "../../core/game.ts";
import { isPayTable, LONGEST_ODDS } from "../../core/options.ts";
import { cardSchema } from "../../core/schema.ts";
import { isRecord } from "../../util/data.ts";
import { listOf, printable, quote } from "../../util/text.ts";

/** The simulator packs a card's value into four bits, and draws from at most this many cards. */
const MOST_VALUES = 15;
const MOST_SHOE_CARDS = 512;
const MOST_HANDS = 8;
/** Each order of free and paid doubles is a stake of its own to the solver. */
const MOST_MIXED_DOUBLES = 4;

const FACE_DOWN_MOVES: readonly string[] = ["hit", "hit-down", "raise"];

const whole = (least: number, most: number) =>
  v.custom<number>(
    (given) => typeof given === "number" && Number.isInteger(given) && given >= least && given <= most,
    `Expected a whole number from ${least} to ${most}`,
  );

const code = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][a-z\d+-]{0,39}$/, "Expected up to 40 small letters, digits and hyphens"),
);
const text = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Bidi_Control}]{1,200}$/u, "Expected one line of text"));
const flag = v.optional(v.boolean());
const optionalFunction = v.optional(v.function());
const values = v.record(v.string(), v.unknown());

export const isExactOdds = (odds: unknown): boolean =>
  Array.isArray(odds) &&
  odds.length === 2 &&
  odds.every((part) => Number.isInteger(part) && part > 0 && part <= LONGEST_ODDS) &&
  isExactAmount(odds[0] / odds[1]);

const optionSchema = v.pipe(
  v.custom<object>(isRecord, "Expected an option such as { values: [1, 2], default: 1 }"),
  v.strictObject({
    default: v.union([v.string(), v.number(), v.boolean()]),
    values: v.optional(v.array(v.union([text, v.pipe(v.number(), v.finite()), v.boolean()]))),
    min: v.optional(v.number()),
    max: v.optional(v.number()),
  }),
  v.check(
    ({ values, min = 1, max = 0, default: value }) =>
      values ? values.includes(value) : typeof value === "number" && min <= value && value <= max,
    "Expected a list of values, or a min and a max, with the default among them",
  ),
);

const sideBetSchema = v.strictObject({
  title: text,
  lines: v.pipe(
    v.array(
      v.strictObject({
        name: text,
        pays: v.custom((pays) => isPayTable([pays], 1), `Expected odds to 1, from 0 to ${LONGEST_ODDS}`),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(50),
  ),
  line: v.function(),
});

const definitionSchema = v.strictObject({
  id: code,
  base: v.optional(v.unknown()),
  options: v.optional(
    v.record(v.pipe(v.string(), v.regex(/^[a-z]\w*$/i, "Expected a name such as maxHands")), optionSchema),
  ),
  defaults: v.optional(values),
  presets: v.optional(v.record(code, values)),
  sideBets: v.optional(v.record(code, sideBetSchema)),
  words: v.strictObject({
    title: text,
    tagline: v.optional(text),
    dealer: v.optional(text),
    natural: v.optional(text),
    reasons: v.optional(v.record(v.string(), text)),
    refusals: v.optional(v.record(v.string(), v.union([text, v.function()]))),
    felt: optionalFunction,
  }),
  rules: optionalFunction,
});

const mechanicsSchema = v.strictObject({
  pack: v.optional(v.picklist(["french", "spanish"])),
  decks: whole(1, MOST_SHOE_CARDS),
  penetration: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(0.9))),
  seats: v.optional(whole(1, MOST_SEATS)),
  betsOptional: flag,
  deal: v.array(v.picklist(["seats", "hole", "dealer"])),
  faceDown: flag,
  value: v.function(),
  wild: v.optional(cardSchema),
  score: v.function(),
  tag: optionalFunction,
  naturalAfterSplit: flag,
  moves: v.pipe(
    v.array(
      v.picklist(
        ["hit", "double", "split", "surrender", "insure", "hit-down", "raise"],
        "Expected hit, double, split, surrender, insure, hit-down or raise. Standing is always allowed",
      ),
    ),
    v.check((moves) => new Set(moves).size === moves.length, "Expected each move once"),
    v.check((moves) => moves.indexOf("hit") <= 0, "Expected hit to come first"),
  ),
  refuse: optionalFunction,
  splitBy: v.optional(v.picklist(["value", "rank", "any"])),
  maxHands: v.optional(whole(1, MOST_HANDS)),
  splitCards: v.optional(v.picklist(["together", "in-turn"])),
  maxDoubles: v.optional(v.union([whole(1, 30), v.literal(Number.POSITIVE_INFINITY)])),
  doubleForLess: flag,
  maxRaise: v.optional(whole(0, 9)),
  isFree: optionalFunction,
  insurance: v.optional(
    v.strictObject({
      pays: v.custom(
        (odds) => isExactOdds(odds) && (odds as number[])[1] === 1,
        "Expected whole odds to 1, such as [2, 1]",
      ),
      decidedBy: v.optional(whole(2, 10)),
    }),
  ),
  evenMoney: flag,
  peeksUnder: v.optional(v.array(v.number())),
  naturalTakes: v.optional(v.picklist(["all", "original", "original-and-busted"])),
  naturalBeatsSurrender: flag,
  dealerDraws: v.function(),
  showdown: v.function(),
  banker: v.optional(
    v.strictObject({
      alternates: v.boolean(),
      mayDraw: v.function(),
      family: v.optional(
        v.strictObject({ passesOn: v.picklist(["bonus", "rotate"]), bestOdds: whole(1, LONGEST_ODDS) }),
      ),
    }),
  ),
});

function checkFields(schema: v.GenericSchema, data: unknown, id: string, what: string): void {
  const [issue] = v.safeParse(schema, data, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  if (!path) throw badGame(id, `${what} must be an object, not ${quote(data)}`);
  const where = `${printable(path)} in ${what}`;
  if (issue.expected === "never") throw badGame(id, `${where} is not a field that it can have`);
  throw badGame(
    id,
    issue.input === undefined ? `${where} is missing` : `${where} is wrong: ${printable(issue.message)}`,
  );
}

export function checkDefinitionShape(definition: unknown): void {
  const id = isRecord(definition) && v.is(code, definition.id) ? definition.id : "being defined";
  checkFields(definitionSchema, definition, id, "the definition");
}

export function checkMechanicsShape(id: string, mechanics: Partial<Mechanics>): void {
  const { ranks } = mechanics.pack === "spanish" ? SPANISH_48 : FRENCH;
  const without = v.optional(
    v.array(v.picklist(ranks, `Expected a rank of the pack: ${listOf(ranks, "or")}`)),
  );
  checkFields(v.strictObject({ ...mechanicsSchema.entries, without }), mechanics, id, "the result of rules");
}

/** The first of these mechanics that needs a hole card under one up card. */
export function ruleNeedingHole(book: Rulebook): string | undefined {
  const uses = {
    insurance: book.insurance && !book.moves.includes("insure"),
    evenMoney: book.evenMoney,
    naturalTakes: book.naturalTakes !== "all",
    naturalBeatsSurrender: book.naturalBeatsSurrender,
  };
  return Object.entries(uses).find(([, isUsed]) => isUsed)?.[0];
}

/** Checks that the fields of a rulebook fit each other, and the limits of the solver and the simulator. */
export function checkFit(book: Rulebook): void {
  const { moves, pack } = book;
  const [seats, holes, shown] = [
    cardsDealtTo(book, "seats"),
    cardsDealtTo(book, "hole"),
    cardsDealtTo(book, "dealer"),
  ];
  const values = new Set(pack.cards.map(book.value));
  const needsHole = ruleNeedingHole(book) ?? (book.peeksUnder.length > 0 && "peeksUnder");
  const faults = [
    (seats < 1 || holes > 1 || holes + shown > 2) &&
      "deal must have a card for the seats, and at most two for the dealer, of which at most one is a hole card",
    (values.size < 2 || values.size > MOST_VALUES) &&
      `value must give from 2 to ${MOST_VALUES} different values`,
    shoeSize(book) > MOST_SHOE_CARDS && `decks makes a shoe of more than ${MOST_SHOE_CARDS} cards`,
    moves.includes("split") && seats !== 2 && "moves has split, which needs a deal of two cards to each seat",
    needsHole &&
      (holes !== 1 || shown !== 1) &&
      `${needsHole} needs a deal with a hole card and one face-up card`,
    book.isFree &&
      book.maxDoubles > MOST_MIXED_DOUBLES &&
      `isFree needs a maxDoubles of at most ${MOST_MIXED_DOUBLES}`,
    book.peeksUnder.some((value) => !values.has(value)) && "peeksUnder lists a value that no card has",
    moves.includes("insure") &&
      (holes > 0 || shown !== 1) &&
      "moves has insure, which needs a deal with one face-up card and no hole card",
    book.makesOffers &&
      book.insurance &&
      book.insurance.decidedBy !== 2 &&
      "insurance.decidedBy must be 2 in a game with a hole card",
    book.sideBets.length > 0 &&
      (seats !== 2 || shown !== 1) &&
      "sideBets need a deal of two cards to each seat and one face-up card",
    book.faceDown &&
      (book.deal.join() !== "seats,hole" || moves.some((move) => !FACE_DOWN_MOVES.includes(move))) &&
      "faceDown needs a deal of one card to each seat and a hole card, and no moves but hit, hit-down and raise",
    book.faceDown && !moves.includes("hit") && "faceDown needs the move hit",
    moves.includes("raise") && book.naturalTakes !== "all" && "raise needs naturalTakes to be all",
    !book.faceDown &&
      (moves.includes("hit-down") || moves.includes("raise") || book.banker?.family) &&
      "hit-down, raise and banker.family need faceDown",
    book.wild && !book.faceDown && "wild needs faceDown",
    book.wild &&
      (!pack.cards.includes(book.wild) || book.decks > 1) &&
      "wild must be a card of the pack, in a shoe of one deck",
    book.wild &&
      pack.cards.some((card) => card !== book.wild && book.value(card) <= WILD) &&
      `wild needs every other card's value to be above ${WILD}`,
    book.banker &&
      !book.banker.family &&
      (book.seats > 1 || holes + shown > 0 || moves.some((move) => move !== "hit")) &&
      "banker needs one seat, no opening card for the bank, and no move but hit",
  ];
  const fault = faults.find((each) => typeof each === "string");
  if (fault) throw badGame(book.id, fault);
}
