import { quote, unknownName } from "../util/text.ts";
import { isExactAmount } from "./chips.ts";
import { badInput } from "./errors.ts";

export const MOVE_NAMES = [
  "hit",
  "stand",
  "double",
  "split",
  "surrender",
  "insure",
  "even-money",
  "decline",
] as const;

export type MoveName = (typeof MOVE_NAMES)[number];

/** `insure` alone buys the most that is allowed; `insure:2.5` buys that many chips of insurance. */
export type Move = MoveName | `insure:${number}`;

const KNOWN_NAMES = new Set<unknown>(MOVE_NAMES);
const AMOUNT_PREFIX = "insure:";

export const isMoveName = (word: unknown): word is MoveName => KNOWN_NAMES.has(word);
const hasAmount = (move: Move): move is `insure:${number}` => move.startsWith(AMOUNT_PREFIX);
export const moveNameOf = (move: Move): MoveName => (hasAmount(move) ? "insure" : move);
export const insuranceAmountOf = (move: Move): number | undefined =>
  hasAmount(move) ? Number(move.slice(AMOUNT_PREFIX.length)) : undefined;

export const isInsurableAmount = (amount: number): boolean => amount > 0 && isExactAmount(amount);

/** Checks only the spelling. `whyNot` says whether the move is legal. */
export function parseMove(word: unknown): Move {
  if (isMoveName(word)) return word;
  const text = typeof word === "string" ? word.trim().toLowerCase() : "";
  if (isMoveName(text)) return text;
  if (!text.startsWith(AMOUNT_PREFIX)) throw badInput(unknownName("move", word, MOVE_NAMES));
  const amount = text.slice(AMOUNT_PREFIX.length);
  if (/^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?$/.test(amount))
    return `insure:${Number(amount)}`;
  throw badInput(`${quote(word)} names no amount. Write it like insure:2.5.`);
}
