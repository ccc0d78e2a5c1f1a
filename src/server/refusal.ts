import { UpcardError } from "../core/errors.ts";
import type { Refusal, RefusalCode } from "../table/live/protocol.ts";

/** A refusal of the server's own. Whatever throws one has changed nothing. */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const UNAVAILABLE: Refusal = {
  code: "unavailable",
  message: "The table cannot be reached just now. Try again.",
};

export const unavailable = (): Refused => new Refused(UNAVAILABLE.code, UNAVAILABLE.message);

/** Nothing for a fault, whose words are for the log alone. */
export const refusalOf = (error: unknown): Refusal | undefined =>
  error instanceof Refused || error instanceof UpcardError
    ? { code: error.code, message: error.message }
    : undefined;

/** A Colyseus client is given only a message when its join is refused. */
export const joinMessage = ({ code, message }: Refusal): string => `${code}: ${message}`;
