import * as v from "valibot";
import {
  LONGEST_PLAYER_NAME,
  LONGEST_TABLE_NAME,
  playerNameSchema,
  tableNameSchema,
} from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import { SharedStorageItem } from "./shared-storage.ts";

/** Beyond this many tables, the oldest token is forgotten. */
const KEPT_TABLES = 100;

/** The player's name, whether they have muted reactions, and the token that holds their seat at each table. */
const identity = new SharedStorageItem(
  "live",
  v.looseObject({
    version: v.literal(1),
    name: v.string(),
    muted: v.optional(v.boolean()),
    tables: v.array(v.object({ code: v.string(), token: v.string(), left: v.optional(v.literal(true)) })),
  }),
  { version: 1, name: "", tables: [] },
);

export const rememberedName = (): string => identity.read().name;

export const rememberName = (name: string): void => identity.write({ ...identity.read(), name });

export function playerNameProblem(name: string): string | undefined {
  if (v.safeParse(playerNameSchema, name).success) return undefined;
  return name.trim() === "" ? liveText.lobby.noName : liveText.lobby.badName(LONGEST_PLAYER_NAME);
}

/** A table need not have a name. */
export const tableNameProblem = (name: string): string | undefined =>
  name.trim() === "" || v.safeParse(tableNameSchema, name).success
    ? undefined
    : liveText.lobby.badTableName(LONGEST_TABLE_NAME);

export const isMuted = (): boolean => identity.read().muted === true;

export const rememberMuted = (muted: boolean): void => identity.write({ ...identity.read(), muted });

/** The seats that this browser holds, the last joined first. */
export const heldSeats = (): { code: string; token: string }[] =>
  identity
    .read()
    .tables.map(({ code, token }) => ({ code, token }))
    .reverse();

export const tokenFor = (code: string): string | undefined =>
  identity.read().tables.find((table) => table.code === code)?.token;

/** Whether the player chose to leave the table, and has not joined it since. */
export const hasLeft = (code: string): boolean =>
  identity.read().tables.some((table) => table.code === code && table.left);

export function markLeft(code: string): void {
  const tables = identity
    .read()
    .tables.map((table) => (table.code === code ? { ...table, left: true as const } : table));
  identity.write({ ...identity.read(), tables });
}

/** A token of `undefined` forgets the table. */
export function saveToken(code: string, token: string | undefined): void {
  const others = identity.read().tables.filter((table) => table.code !== code);
  const tables = token === undefined ? others : [...others, { code, token }].slice(-KEPT_TABLES);
  identity.write({ ...identity.read(), tables });
}
