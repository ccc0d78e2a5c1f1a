import { UpcardError } from "../../core/errors.ts";
import { isRefusalCode, type LiveRefusal } from "../../table/live/protocol.ts";

export const UNAVAILABLE: LiveRefusal = {
  code: "unavailable",
  message: "The table cannot be reached just now. Try again.",
};

export const unavailable = (): UpcardError => new UpcardError(UNAVAILABLE.code, UNAVAILABLE.message);

/** What a client may be told of an error. An unexpected error gives `undefined`: its message is only for the log. */
export const asRefusal = (error: unknown): LiveRefusal | undefined =>
  error instanceof UpcardError && isRefusalCode(error.code)
    ? { code: error.code, message: error.message }
    : undefined;
