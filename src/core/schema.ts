// Validation of data from outside: options, saves, histories and messages.
import * as v from "valibot";
import { isRecord, wholeNumbers } from "../util/data.ts";
import { printable, quote, unknownName } from "../util/text.ts";
import { type Card, FRENCH, SPANISH_48 } from "./cards.ts";
import { isExactAmount, LARGEST_BET } from "./chips.ts";
import { badInput, type ErrorCode, UpcardError } from "./errors.ts";
import { isMoveName, type Move } from "./moves.ts";

const LONGEST_NAME = 40;

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const amountSchema = v.pipe(v.number(), v.check(isExactAmount, "Expected whole hundredths of a chip"));
export const unsignedAmountSchema = v.pipe(amountSchema, v.minValue(0, "It cannot be negative"));
export const betSchema = v.pipe(countSchema, v.maxValue(LARGEST_BET));
export const sideStakesSchema = v.record(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), betSchema);
export const nameSchema = v.pipe(
  v.string(),
  v.nonEmpty("A name is needed"),
  v.maxLength(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters`),
);
export const seedSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, "Expected 64 hex digits"));

const CARDS = new Set<unknown>([...FRENCH.cards, ...SPANISH_48.cards]);
export const cardSchema = v.custom<Card>((card) => CARDS.has(card), "Expected a card such as Td or 12o");

export const moveSchema = v.custom<Move>(
  (move) =>
    isMoveName(move) || (typeof move === "string" && /^(insure|double|raise):\d{1,15}(\.\d\d?)?$/.test(move)),
  "Expected a move such as hit or insure:2.5",
);

/** Parses `data` or throws. The error names `what` was being read, and the first field at fault. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  what: string,
  code: ErrorCode = "bad-input",
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  const problem =
    issue.expected === "never"
      ? "There is no such field"
      : path && issue.input === undefined
        ? "It is missing"
        : issue.message;
  const detail = `${path ? ` at ${path}` : ""}: ${problem}`;
  throw new UpcardError(code, `Cannot read ${what}${printable(detail.slice(0, 300))}.`);
}

/** Runs `open`, and turns any refusal into `bad-input`: stored data that the rules refuse is damaged. */
export function openStored<T>(what: string, open: () => T): T {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    throw badInput(`Cannot read ${what}: ${error.message}`);
  }
}

/** Refuses data of another format, or from a later release, before its other fields are read. */
export function checkFormat(data: unknown, format: string, latest: number, what: string): void {
  if (!isRecord(data) || data.format !== format) {
    throw badInput(`Cannot read ${what}: expected an object whose "format" is "${format}".`);
  }
  if (!wholeNumbers(1, latest).includes(data.version as number)) {
    throw badInput(
      `Cannot read ${what}: its version is ${quote(data.version)}, and this Upcard reads ${latest > 1 ? "up to " : ""}version ${latest}. A later release may open it.`,
    );
  }
}

/** Refuses a key that is not `known`, because a misspelt option would otherwise be silently ignored. */
export function checkKeys(kind: string, given: unknown, known: readonly string[]): void {
  if (!isRecord(given))
    throw new UpcardError("bad-option", `Expected an object of ${kind}s, not ${quote(given)}.`);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const hint = known.includes("rules") ? " House rules go inside rules." : "";
  throw new UpcardError("bad-option", unknownName(kind, unknown, known) + hint);
}
