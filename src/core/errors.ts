export type ErrorCode =
  | "bad-input"
  | "bad-option"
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

export const badInput = (message: string): UpcardError => new UpcardError("bad-input", message);
