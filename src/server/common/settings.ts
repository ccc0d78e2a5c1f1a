import { UpcardError } from "../../core/errors.ts";
import { quote, unknownName } from "../../util/text.ts";

/** Each is set by its name in capitals: `maxTables` by UPCARD_MAX_TABLES. Rates are for one address, connection or person. */
const USUAL_LIMITS = {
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
export type ServerLimits = Readonly<typeof USUAL_LIMITS>;

/** For an HTTP body and for a socket's message. */
export const LARGEST_MESSAGE_BYTES = 4096;

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

export interface ServeFlags {
  readonly port?: number;
  readonly host?: string;
  readonly data?: string;
  readonly path?: string;
  readonly origin?: string;
  readonly proxies?: string;
}

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly data: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly redisUrl: string | undefined;
  /** The prefix by which a proxy reaches this process and no other. */
  readonly path: string;
  /** Where players open the page, if a proxy hides that from the server. */
  readonly origin: string | undefined;
  /** How many proxies in front of the server add to X-Forwarded-For. */
  readonly proxies: number;
  readonly logLevel: string;
  readonly limits: ServerLimits;
}

const badSetting = (message: string): UpcardError => new UpcardError("bad-input", message);

function wholeNumber(name: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw badSetting(`${name} must be a whole number from ${least} to 999999999, not ${quote(text)}.`);
}

function readLimits(env: NodeJS.ProcessEnv): ServerLimits {
  const limits = { ...USUAL_LIMITS };
  for (const limit of Object.keys(limits) as (keyof ServerLimits)[]) {
    const variable = `UPCARD_${limit.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const text = env[variable];
    if (text) limits[limit] = wholeNumber(variable, text, 1);
  }
  return limits;
}

function readOrigin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw badSetting(`--origin must be like https://cards.example.org, not ${quote(text)}.`);
}

/** A flag wins over its variable, and an empty variable counts as unset. */
export function readSettings(flags: ServeFlags, env: NodeJS.ProcessEnv): Settings {
  const path = flags.path ?? env.UPCARD_PATH ?? "";
  const origin = flags.origin ?? env.UPCARD_ORIGIN;
  const logLevel = env.UPCARD_LOG_LEVEL || "info";
  const databaseUrl = env.DATABASE_URL || undefined;
  const redisUrl = env.REDIS_URL || undefined;
  if (path && (!/^\/[\w-]{1,32}$/.test(path) || /^\/(api|assets|healthz|matchmake)$/i.test(path))) {
    throw badSetting(`--path must be a slash and a name of its own, such as /p1, not ${quote(path)}.`);
  }
  if (redisUrl && !/^rediss?:\/\//.test(redisUrl))
    throw badSetting("REDIS_URL must begin with redis:// or rediss://.");
  if (redisUrl && !databaseUrl)
    throw badSetting("REDIS_URL is for a cluster, which also needs DATABASE_URL.");
  if (!LOG_LEVELS.includes(logLevel)) throw badSetting(unknownName("UPCARD_LOG_LEVEL", logLevel, LOG_LEVELS));
  return {
    port: flags.port ?? 2121,
    host: flags.host ?? "127.0.0.1",
    data: flags.data,
    databaseUrl,
    redisUrl,
    path,
    origin: origin ? readOrigin(origin) : undefined,
    proxies: wholeNumber("--proxies", flags.proxies ?? (env.UPCARD_PROXIES || "0"), 0),
    logLevel,
    limits: readLimits(env),
  };
}
