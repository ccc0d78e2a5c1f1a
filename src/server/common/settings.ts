import { splitList } from "../../core/cards.ts";
import { badInput } from "../../core/errors.ts";
import { quote, unknownName } from "../../util/text.ts";

/** A variable overrides each: UPCARD_MAX_TABLES for `maxTables`. A rate is for one address, socket or person. */
const DEFAULT_SERVER_LIMITS = {
  maxTables: 1000,
  maxConnections: 5000,
  maxConnectionsPerAddress: 500,
  maxTableConnections: 50,
  maxMembers: 200,
  messagesPerSecond: 50,
  requestsPerMinute: 3000,
  newTablesPerHour: 200,
  wrongCodesPerMinute: 60,
  rejoinsPerMinute: 120,
  seatSeconds: 180,
  hostSeconds: 60,
  idleSeconds: 600,
};
export type ServerLimits = Readonly<typeof DEFAULT_SERVER_LIMITS>;

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

export interface ServeFlags {
  readonly port?: number;
  readonly host?: string;
  readonly data?: string;
  readonly path?: string;
  readonly origin?: string;
  readonly allowOrigin?: readonly string[];
  readonly proxies?: string;
}

export interface ServerSettings {
  readonly port: number;
  readonly host: string;
  readonly data: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** In a cluster, the URL prefix that the proxy routes to this process. */
  readonly path: string;
  /** The origin that players see, when a proxy is in front. */
  readonly origin: string | undefined;
  /** Other sites whose pages may use this server. */
  readonly allowedOrigins: readonly string[];
  /** How many proxies in front of the server add to X-Forwarded-For. */
  readonly proxies: number;
  readonly logLevel: string;
  readonly limits: ServerLimits;
}

function readWholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw badInput(`${name} must be a whole number from ${least} to 999999999, not ${quote(text)}.`);
}

function readLimits(env: NodeJS.ProcessEnv): ServerLimits {
  const limits = { ...DEFAULT_SERVER_LIMITS };
  for (const limit of Object.keys(limits) as (keyof ServerLimits)[]) {
    const variable = `UPCARD_${limit.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const text = env[variable];
    if (text) limits[limit] = readWholeNumber(variable, text, 1);
  }
  return limits;
}

function readOrigin(flag: string, text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw badInput(`${flag} must be like https://cards.example.org, not ${quote(text)}.`);
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: ServeFlags, env: NodeJS.ProcessEnv): ServerSettings {
  const path = flags.path ?? env.UPCARD_PATH ?? "";
  const origin = flags.origin ?? env.UPCARD_ORIGIN;
  const allowed = flags.allowOrigin ?? splitList(env.UPCARD_ALLOW_ORIGIN ?? "");
  const logLevel = env.UPCARD_LOG_LEVEL || "info";
  const databaseUrl = env.DATABASE_URL || undefined;
  const redisUrl = env.REDIS_URL || undefined;
  if (path && (!/^\/[\w-]{1,32}$/.test(path) || /^\/(api|assets|healthz|matchmake)$/i.test(path))) {
    throw badInput(`--path must be a slash and a name of its own, such as /p1, not ${quote(path)}.`);
  }
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl))
    throw badInput("REDIS_URL must begin with redis:// or rediss://.");
  if (redisUrl && !databaseUrl) throw badInput("REDIS_URL is for a cluster, which also needs DATABASE_URL.");
  if (!LOG_LEVELS.includes(logLevel)) throw badInput(unknownName("UPCARD_LOG_LEVEL", logLevel, LOG_LEVELS));
  return {
    port: flags.port ?? 2121,
    host: flags.host ?? "127.0.0.1",
    data: flags.data,
    databaseUrl,
    redisUrl,
    path,
    origin: origin ? readOrigin("--origin", origin) : undefined,
    allowedOrigins: allowed.map((each) => readOrigin("--allow-origin", each)),
    proxies: readWholeNumber("--proxies", flags.proxies ?? (env.UPCARD_PROXIES || "0"), 0),
    logLevel,
    limits: readLimits(env),
  };
}
