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
  "raise",
  "hit-down",
] as const;

export type MoveName = (typeof MOVE_NAMES)[number];

/** The moves that may name an amount of chips. Without one, they take the most that is allowed. */
const SIZED_MOVES = ["insure", "double", "raise"] as const;

export type Move = MoveName | `${(typeof SIZED_MOVES)[number]}:${number}`;

const KNOWN_NAMES = new Set<unknown>(MOVE_NAMES);

export const isMoveName = (word: unknown): word is MoveName => KNOWN_NAMES.has(word);
export const moveNameOf = (move: Move): MoveName =>
  isMoveName(move) ? move : (move.slice(0, move.indexOf(":")) as MoveName);
export const amountOf = (move: Move): number | undefined =>
  isMoveName(move) ? undefined : Number(move.slice(move.indexOf(":") + 1));

export const isInsurableAmount = (amount: number): boolean => amount > 0 && isExactAmount(amount);

/** Checks only the spelling. `whyNot` says whether the move is legal. */
export function parseMove(word: unknown): Move {
  if (isMoveName(word)) return word;
  const text = typeof word === "string" ? word.trim().toLowerCase() : "";
  if (isMoveName(text)) return text;
  const name = SIZED_MOVES.find((sized) => text.startsWith(`${sized}:`));
  if (!name) throw badInput(unknownName("move", word, MOVE_NAMES));
  const amount = text.slice(name.length + 1);
  if (/^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?$/.test(amount))
    return `${name}:${Number(amount)}`;
  throw badInput(
    `${quote(word)} names no amount. Write it like ${name === "insure" ? "insure:2.5" : `${name}:4`}.`,
  );
}
