import { UpcardError } from "../../core/errors.ts";
import { isRefusalCode, type Refusal, Refused } from "../../table/live/refusal.ts";

export const UNAVAILABLE: Refusal = {
  code: "unavailable",
  message: "The table cannot be reached just now. Try again.",
};

export const unavailable = (): Refused => new Refused(UNAVAILABLE.code, UNAVAILABLE.message);

export const noSuchTable = (): Refused => new Refused("not-found", "No table has that code.");

/** Nothing for a fault, whose words are for the log alone. */
export const refusalOf = (error: unknown): Refusal | undefined =>
  (error instanceof Refused || error instanceof UpcardError) && isRefusalCode(error.code)
    ? { code: error.code, message: error.message }
    : undefined;
