export type ErrorCode =
  | "bad-input"
  | "bad-option"
  | "bad-game"
  | "bad-bet"
  | "illegal-move"
  | "stale"
  | "missing-move"
  | "spare-move"
  | "missing-card";

/** The error for everything that Upcard refuses. A call that throws it has changed nothing. */
export class UpcardError extends Error {
  override readonly name = "UpcardError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** For a fault in a game's definition. `problem` begins with the name of the field or function at fault. */
export const badGame = (id: string, problem: string): UpcardError =>
  new UpcardError("bad-game", `In the game ${id}, ${problem}.`);

export const badInput = (message: string): UpcardError => new UpcardError("bad-input", message);
