import { UpcardError } from "../../core/errors.ts";
import { isRefusalCode, type LiveRefusal, RefusalError } from "../../table/live/protocol.ts";

export const UNAVAILABLE: LiveRefusal = {
  code: "unavailable",
  message: "The table cannot be reached just now. Try again.",
};

export const unavailable = (): RefusalError => new RefusalError(UNAVAILABLE.code, UNAVAILABLE.message);

export const noSuchTable = (): RefusalError => new RefusalError("not-found", "No table has that code.");

/** Nothing for a fault, whose words are for the log alone. */
export const refusalOf = (error: unknown): LiveRefusal | undefined =>
  (error instanceof RefusalError || error instanceof UpcardError) && isRefusalCode(error.code)
    ? { code: error.code, message: error.message }
    : undefined;
