/** What a live table or its server may refuse with. A client words each of these causes itself, in its own language. */
export const REFUSAL_CODES = [
  "bad-input",
  "bad-option",
  "bad-bet",
  "illegal-move",
  "stale",
  "in-play",
  "seats-taken",
  "not-host",
  "name-taken",
  "bad-token",
  "removed",
  "not-found",
  "closed",
  "table-full",
  "server-full",
  "bad-origin",
  "limit",
  "unavailable",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export type ErrorCode =
  | RefusalCode
  | "bad-game"
  | "bad-strategy"
  | "short-purse"
  | "disconnected"
  | "missing-move"
  | "spare-move"
  | "missing-card";

/** The error for everything that Upcard refuses. A call that throws it has changed nothing. */
export class UpcardError extends Error {
  override readonly name = "UpcardError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { readonly cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** For a fault in a game's definition. `problem` begins with the name of the field or function at fault. */
export const badGame = (id: string, problem: string): UpcardError =>
  new UpcardError("bad-game", `In the game ${id}, ${problem}.`);

export const badInput = (message: string): UpcardError => new UpcardError("bad-input", message);
