/** Each is a cause that a client can put in its own words. */
const REFUSAL_CODES = [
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

export const isRefusalCode = (code: unknown): code is RefusalCode =>
  REFUSAL_CODES.some((known) => known === code);

/** An HTTP error's body is `{ error: Refusal }`. The message is English, for a programmer. */
export interface LiveRefusal {
  readonly code: RefusalCode;
  readonly message: string;
}

/** A live table's or a server's no. Whatever throws one has changed nothing. */
export class RefusalError extends Error implements LiveRefusal {
  override readonly name = "Refused";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A Colyseus client is given only a message when its join is refused, so the code goes in front. */
export const joinMessage = ({ code, message }: LiveRefusal): string => `${code}: ${message}`;

export function readJoinMessage(text: string): RefusalError | undefined {
  const [, code, message = ""] = /^([a-z-]+): (.*)$/s.exec(text) ?? [];
  return isRefusalCode(code) ? new RefusalError(code, message) : undefined;
}
