// The entry of `upcard/client`.
import { badInput } from "../core/errors.ts";
import { checkKeys, validate } from "../core/schema.ts";
import { type GameId, gameId } from "../games/index.ts";
import { CODE_LENGTH, CODE_PATTERN, joinRequestSchema, openRequestSchema } from "../table/live/protocol.ts";
import { quote } from "../util/text.ts";
import { newToken } from "./connection.ts";
import { ClientTable, type LiveSettings, type LiveTable, requestError, SETTING_NAMES } from "./live-table.ts";
import { ServerApi } from "./server-api.ts";

export type { LiveTable } from "./live-table.ts";
export type { LiveTableEvent, LiveView } from "./view.ts";

interface JoinOptions {
  /** A newcomer's name, of up to 16 characters. */
  readonly name?: string | undefined;
  /** A table's `token` returns to its seat and purse. A newcomer may bring one, of 32 to 128 random characters. */
  readonly token?: string | undefined;
  /** The key from the host's `letBack`. It returns to that person's purse once, under a new token. */
  readonly returnKey?: string | undefined;
  /** Watch, and take no seat. */
  readonly watch?: boolean | undefined;
}

/** Takes a seat at a live table, or watches if there is none. It resolves once the table has been shown. */
export async function joinTable(url: string | URL, code: string, options: JoinOptions): Promise<LiveTable> {
  const server = new ServerApi(url);
  const tableCode = String(code).trim().toUpperCase();
  if (!CODE_PATTERN.test(tableCode))
    throw badInput(
      `A table's code is ${CODE_LENGTH} letters and digits, such as K7QM3X, not ${quote(code)}.`,
    );
  checkKeys("option", options, Object.keys(joinRequestSchema.entries));
  const request = validate(joinRequestSchema, options, "the options", "bad-option");
  if ((request.name ?? request.token ?? request.returnKey) === undefined)
    throw badInput("Give a name to join with, or the token of an earlier visit.");
  return ClientTable.join(server, tableCode, { ...request, token: request.token ?? newToken() });
}

/** Opens a live table, and joins it as its host. */
export async function openTable<G extends GameId>(
  url: string | URL,
  game: G,
  options: LiveSettings<G> & { readonly name: string },
): Promise<LiveTable> {
  const server = new ServerApi(url);
  checkKeys("option", options, ["name", ...SETTING_NAMES]);
  if (typeof game === "object") throw badInput("A server hosts only the built-in games. Give one's name.");
  const request = validate(
    openRequestSchema,
    { ...options, game: gameId(game) },
    "the options",
    "bad-option",
  );
  const { code, token } = await server
    .openTable(request)
    .catch((error) => Promise.reject(requestError(server, error)));
  return ClientTable.join(server, code, { token });
}
