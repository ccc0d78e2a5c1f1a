import { UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import { isMoveName, MOVE_NAMES, type Move, type MoveName, parseMove } from "../../../core/moves.ts";
import type { TurnView } from "../../../core/view.ts";
import { unknownName } from "../../../util/text.ts";
import { columns, formatNumber, paint } from "../../shared/terminal.ts";

const KEYS: Readonly<Record<MoveName, readonly [key: string, help: string]>> = {
  hit: ["h", "take a card"],
  stand: ["s", "take no more"],
  double: ["d", "double the stake and take a card"],
  split: ["p", "play two cards as two hands"],
  surrender: ["r", "give the hand up for half its stake"],
  insure: ["i", "buy the most insurance allowed"],
  "even-money": ["e", "take 1 to 1 for a blackjack now"],
  decline: ["n", "refuse insurance or even money"],
};

/** Reads a move as people type it: `h`, `Hit`, `even money`, `i 2.5`, or yes or no to an offer. */
export function readMove(line: string, legal: readonly MoveName[]): Move {
  const [, word = line, amount] =
    /^([a-z-]+)[\s:]*(.*)$/.exec(line.replace(/^even\s+money/, "even-money")) ?? [];
  const answers: Record<string, MoveName | undefined> = { no: "decline", y: legal[0], yes: legal[0] };
  const answer = legal.includes("decline") && Object.hasOwn(answers, word) ? answers[word] : undefined;
  const name = answer ?? MOVE_NAMES.find((move) => KEYS[move][0] === word) ?? word;
  if (!isMoveName(name) || (amount && name !== "insure")) {
    throw new UpcardError("bad-input", unknownName("move", line, [...legal, "hint", "help", "quit"]));
  }
  return amount ? parseMove(`insure:${amount}`) : name;
}

export function formatChoices({ moves, maxInsurance }: TurnView): string {
  const most = `${moves.includes("decline") ? "for" : "up to"} ${formatNumber(maxInsurance)}`;
  return moves
    .map((move) => `${paint("cyan", `(${KEYS[move][0]})`)} ${move}${move === "insure" ? ` ${most}` : ""}`)
    .join("  ");
}

/** `whyNot` gives the reason that a move is unavailable just now, if it is. */
export function helpLines(book: Rulebook, whyNot: (move: MoveName) => string | null): string[] {
  const inGame: MoveName[] = [
    ...book.moves,
    "stand",
    ...(book.offer ? (["insure", "even-money", "decline"] as const) : []),
  ];
  const moveRows = MOVE_NAMES.filter((move) => inGame.includes(move)).map((move) => {
    const [key, help] = KEYS[move];
    const refusal = whyNot(move);
    return [`${key}, ${move}`, refusal ? paint("dim", `not now: ${refusal}`) : help];
  });
  return columns(
    [
      ["10", book.betsOptional ? "bet 10 and deal; 0 plays for the score alone" : "bet 10 and deal"],
      ...(book.seats > 1 ? [["10 25 5", `bet on several boxes, up to ${book.seats}`]] : []),
      ["Enter, rebet", "repeat the last bet"],
      ...moveRows,
      ...(book.moves.includes("insure") ? [["i 2.5", "buy that much insurance"]] : []),
      ["hint", "ask the coach what each move is worth"],
      ["refill", "get free chips when the purse is empty"],
      ["rules", "read the rules in force"],
      ["q, quit", "leave; any open hand stands"],
    ],
    "  ",
  );
}
