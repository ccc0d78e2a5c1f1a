// What a live table and its clients send each other. docs/protocol.md describes it for the authors of clients.
import * as v from "valibot";
import { COMPUTER_STYLES } from "../../core/computer.ts";
import { REFUSAL_CODES, type RefusalCode, UpcardError } from "../../core/errors.ts";
import type { Rulebook } from "../../core/game.ts";
import type { OwnCard } from "../../core/hidden.ts";
import type { MoveName } from "../../core/moves.ts";
import type { StoredRules } from "../../core/options.ts";
import { countSchema, moveSchema, sideStakesSchema } from "../../core/schema.ts";
import { entropyValueSchema, type ShoeProof } from "../../history/proof.ts";
import type { SettledRecord } from "../../history/record.ts";
import { limitsSchema } from "../save.ts";
import type { Snapshot } from "../view.ts";

/** The version of the routes, messages and fields. None of them is ever removed, and additions do not raise it. */
export const PROTOCOL_VERSION = 1;

/**
 * What `welcome` gives as the protocol at a table whose game or rules the first release did not have. A page of that
 * release then asks to be reloaded, where it would otherwise crash or accuse the server. The messages are the same.
 */
export const LATER_RULES_PROTOCOL = 2;

const FIRST_GAMES: readonly string[] = ["blackjack", "caribbean21", "seven-and-a-half"];

export function protocolFor({ id, game, storedRules }: Rulebook): number {
  const hasLaterOption = Object.keys(storedRules).length > game.firstOptions.length;
  return hasLaterOption || !FIRST_GAMES.includes(id) ? LATER_RULES_PROTOCOL : PROTOCOL_VERSION;
}

/** The limit on an HTTP body and on a WebSocket message. */
export const LARGEST_MESSAGE_BYTES = 4096;

export const LONGEST_PLAYER_NAME = 16;
export const LONGEST_TABLE_NAME = 32;
export const TOKEN_LENGTH = { least: 32, most: 128 };
export const CLOCK_SECONDS = { least: 5, usual: 20, most: 120 };

/** A table's code uses only characters that cannot be mistaken for each other. Servers accept it in any letter case. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;
export const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A table's history holds its latest whole shoes, up to this many rounds. */
export const MOST_HISTORY_ROUNDS = 1000;
export const ROUNDS_PER_PAGE = 20;
export const MOST_SEATS_ASKED = 20;

/** A pause of this long between two rounds ends one night's standings. */
export const NIGHT_PAUSE_HOURS = 6;

export const REACTIONS = ["applause", "laugh", "wow", "ouch", "luck", "thanks"] as const;
export type Reaction = (typeof REACTIONS)[number];
/** One person may send `most` reactions in any `seconds`. */
export const REACTION_RATE = { most: 3, seconds: 10 };

const visibleName = (longest: number) =>
  v.pipe(
    v.string(),
    v.normalize("NFC"),
    v.trim(),
    v.nonEmpty("A name is needed"),
    v.maxLength(longest, `A name has at most ${longest} characters`),
    v.regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u, "A name cannot hold control characters"),
    v.regex(
      /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{S}\p{P}]/u,
      "A name needs something that can be seen",
    ),
  );

export const playerNameSchema = visibleName(LONGEST_PLAYER_NAME);
export const tableNameSchema = visibleName(LONGEST_TABLE_NAME);

const tokenSchema = v.pipe(v.string(), v.maxLength(TOKEN_LENGTH.most));

const CLOCK_RANGE = `The clock takes ${CLOCK_SECONDS.least} to ${CLOCK_SECONDS.most} seconds`;

/** The settings that the host chooses. A game that has a banker's seat is always played with one. */
const settingsEntries = {
  preset: v.optional(v.string()),
  rules: v.optional(v.unknown()),
  limits: v.optional(limitsSchema),
  clockSeconds: v.optional(
    v.pipe(
      countSchema,
      v.minValue(CLOCK_SECONDS.least, CLOCK_RANGE),
      v.maxValue(CLOCK_SECONDS.most, CLOCK_RANGE),
    ),
  ),
  listed: v.optional(v.boolean()),
  tableName: v.optional(v.nullable(tableNameSchema)),
};

/** The body of `POST api/tables`, which answers 201 with an `OpenedTable`. */
export const openRequestSchema = v.strictObject({
  game: v.string(),
  name: playerNameSchema,
  ...settingsEntries,
});
export type OpenRequest = v.InferInput<typeof openRequestSchema>;

/** `GET api/tables` answers `{ protocol, tables: TableInfo[] }` for the tables that are listed. */
export interface TableInfo {
  readonly code: string;
  /** Left out if the table has no name. */
  readonly tableName?: string;
  readonly game: string;
  readonly host: string | null;
  readonly seated: number;
  readonly seats: number;
}

/**
 * The answer of `GET api/tables/:code`, which also wakes the table if no process holds it. A Colyseus client made
 * for the server's own address plus `path` then calls `joinById(roomId, JoinRequest)`. To reconnect, do both again.
 * `GET api/tables/:code/history` answers a history with its `shoes`, even for a closed table.
 */
export interface TableLocation extends TableInfo {
  readonly roomId: string;
  readonly path: string;
}

export interface OpenedTable extends TableLocation {
  /** The token with which the host joins. */
  readonly token: string;
}

/**
 * A `token` that the table knows returns to its seat and purse. Otherwise a `name` takes a free seat, or watches if
 * there is none or `watch` is set. A new player who sends a token keeps it, and so can safely repeat a join that
 * got no answer. A `returnKey` from the host's `let-back` works once, and gives that person's place to the `token`.
 */
export const joinRequestSchema = v.strictObject({
  name: v.optional(playerNameSchema),
  token: v.optional(tokenSchema),
  returnKey: v.optional(tokenSchema),
  watch: v.optional(v.boolean()),
});
export type JoinRequest = v.InferInput<typeof joinRequestSchema>;

/** The body of `POST api/seats`, which answers `{ seats: (SeatSummary | null)[] }` in the same order. */
export const seatsRequestSchema = v.strictObject({
  seats: v.pipe(
    v.array(
      v.union([
        v.strictObject({ code: v.string(), token: tokenSchema }),
        v.strictObject({ code: v.string(), returnKey: tokenSchema }),
      ]),
    ),
    v.maxLength(MOST_SEATS_ASKED, `Ask for at most ${MOST_SEATS_ASKED} seats at once`),
  ),
});
export type SeatClaim = v.InferOutput<typeof seatsRequestSchema>["seats"][number];

/** A person's place at an open table, as told to the holder of their token or return key. */
export interface SeatSummary extends TableInfo {
  readonly name: string;
  /** In chips, as of the last settled round; `null` for someone who has only watched. */
  readonly purse: number | null;
  /** When their last round was settled, in milliseconds since 1970, if that is known. */
  readonly playedAt: number | null;
  /** A few of those who have a purse at the table: the seated, and then the latest to have played. */
  readonly people: readonly string[];
}

/** `GET api/tables/:code/members` answers the host with `{ members: MemberInfo[] }`. */
export interface MemberInfo {
  readonly name: string;
  readonly removed: boolean;
}

export interface Standing {
  readonly name: string;
  /** Chips won less chips lost. Grants and refills do not count. */
  readonly net: number;
  readonly rounds: number;
}

/** The answer of `GET api/tables/:code/standings`. Each list has the biggest winner first. */
export interface Standings {
  readonly tonight: readonly Standing[];
  readonly allTime: readonly Standing[];
}

/** `GET api/tables/:code/rounds` answers `{ rounds: PastRound[] }`, latest first. */
export interface PastRound {
  readonly game: string;
  readonly rules: StoredRules;
  readonly record: SettledRecord;
}

/** Only a person's latest ids are kept. An older bet or move is refused as stale, since it names its round or decision. */
export const IDS_REMEMBERED = 16;

/** The client's idempotency key for a command. A command that is sent again is answered again, but runs only once. */
const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(32));

/** Sent as the Colyseus message `command`. The sender is known from the connection, so no command names it. */
export const clientCommandSchema = v.variant("type", [
  v.strictObject({
    id,
    type: v.literal("bet"),
    round: countSchema,
    bet: v.nullable(v.number()),
    sides: v.optional(sideStakesSchema),
    entropy: v.optional(entropyValueSchema),
  }),
  v.strictObject({ id, type: v.literal("move"), decision: countSchema, move: moveSchema }),
  v.strictObject({ id, type: v.picklist(["refill", "sit", "watch", "leave", "pass-bank", "call-for-bets"]) }),
  v.strictObject({ id, type: v.literal("react"), reaction: v.picklist(REACTIONS) }),
  // Only the host may send these:
  v.strictObject({
    id,
    type: v.literal("let-back"),
    player: playerNameSchema,
    returnKey: v.pipe(
      tokenSchema,
      v.minLength(TOKEN_LENGTH.least, `A return key needs at least ${TOKEN_LENGTH.least} random characters`),
    ),
  }),
  v.strictObject({ id, type: v.literal("configure"), ...settingsEntries }),
  v.strictObject({ id, type: v.picklist(["remove", "hand-over"]), player: playerNameSchema }),
  v.strictObject({ id, type: v.literal("add-computer"), style: v.picklist(COMPUTER_STYLES) }),
  v.strictObject({ id, type: v.literal("close") }),
]);
export type ClientCommand = v.InferOutput<typeof clientCommandSchema>;

/** The open decision, for clients that do not replay the round's steps. */
export interface OpenDecision {
  /** The hand in turn, numbered like the `to` of a `card` step. */
  readonly hand: number | "bank";
  readonly total: number;
  readonly soft: boolean;
  readonly moves: readonly MoveName[];
  /** What `insure` would buy; 0 when it is not among the moves. */
  readonly maxInsurance: number;
  /** What `double` would take from the purse; 0 when it is free, or not among the moves. */
  readonly maxDouble: number;
  /** What `raise` would add; 0 when it is not among the moves. */
  readonly maxRaise: number;
  /** Those of `moves` whose stake the house would put up. */
  readonly freeMoves: readonly MoveName[];
}

export interface LiveSnapshot extends Snapshot {
  /** The decision of the player `inTurn`; `null` between rounds. */
  readonly turn: OpenDecision | null;
  /** What each of the `record`'s bets won or lost; `null` until it is settled. */
  readonly nets: readonly number[] | null;
  readonly code: string;
  /** Left out if the table has no name. */
  readonly tableName?: string;
  /** This number rises with every durable change. */
  readonly version: number;
  /** The server's clock, against which `countdown.deadline` is set. */
  readonly now: number;
  readonly host: string | null;
  /** The absent host for whom `host` is standing in. They become the host again when they return. */
  readonly standsInFor: string | null;
  readonly listed: boolean;
  readonly seats: number;
  /** Seated players whose connection is down. */
  readonly away: readonly string[];
  readonly spectators: readonly string[];
  readonly proof: ShoeProof | null;
  readonly nextCommitment: string;
  readonly closed: boolean;
}

/** Colyseus messages from the server, by type. */
export interface ServerMessages {
  /** The first message on each connection. */
  welcome: {
    readonly protocol: number;
    readonly name: string;
    readonly token: string;
    /** Sent only to a returning host: the player who stood in for them. */
    readonly standIn?: string;
  };
  /**
   * Sent to one person alone, before the snapshot in which their face-down cards have changed, and on each connection.
   * `dealt` is a card's place among the round's, from 0.
   */
  cards: { readonly round: number; readonly cards: readonly (OwnCard & { readonly dealt: number })[] };
  /** Sent after `welcome`, and after every change once it is durable. */
  table: LiveSnapshot;
  /** The command is durable, and the table at `version` includes it. */
  ack: { readonly id: string; readonly version: number };
  /** Sent to everyone who is connected, and not stored. */
  reaction: { readonly player: string; readonly reaction: Reaction };
  refused: LiveRefusal & { readonly id: string | null };
  /**
   * The last message before the server ends the connection. After `failed` and `restarting`, the table can be
   * joined again.
   */
  goodbye: {
    readonly reason: "left" | "removed" | "closed" | "replaced" | "failed" | "restarting";
    readonly message: string;
  };
}

export const isRefusalCode = (code: unknown): code is RefusalCode =>
  REFUSAL_CODES.some((known) => known === code);

/** An HTTP error's body is `{ error: LiveRefusal }`. The message is in English, and meant for programmers. */
export interface LiveRefusal {
  readonly code: RefusalCode;
  readonly message: string;
}

/** A Colyseus client is given only a message when its join is refused, so the code goes in front. */
export const joinMessage = ({ code, message }: LiveRefusal): string => `${code}: ${message}`;

export function readJoinMessage(text: string): UpcardError | undefined {
  const [, code, message = ""] = /^([a-z-]+): (.*)$/s.exec(text) ?? [];
  return isRefusalCode(code) ? new UpcardError(code, message) : undefined;
}
