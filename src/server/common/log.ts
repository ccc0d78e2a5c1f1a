import pino, { type Logger } from "pino";

export type Log = Logger;

/** A database's error may carry the row that it refused, and so a shoe. Only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, code: Reflect.get(error, "code"), stack: error.stack };
}

/** JSON lines on stderr. */
export const openLog = (level: string): Log =>
  pino(
    { level, serializers: { err: describeError }, timestamp: pino.stdTimeFunctions.isoTime },
    process.stderr,
  );
