import { type EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Logger } from "pino";
import { badInput } from "../../core/errors.ts";
import { type HealthProblem, type Peers, pathOfProcess } from "./registry.ts";

const HEARTBEAT_MS = 1000;
/** A process counts as dead once it has sent no heartbeat for this long, during which Redis was up. */
const DEAD_AFTER_SECONDS = 5;
const CONNECT_MS = 5000;

const REDIS_PROBLEMS = {
  refused: { message: "Redis refuses the user or password in REDIS_URL.", canServe: false },
  neverReached: {
    message: "Redis has not been reached yet. Check REDIS_URL, and that it is running.",
    canServe: false,
  },
  // If this failed the health check, every process would fail at once, and the proxy would cut off tables that work.
  away: {
    message: "Redis is away. Play goes on, but a dead process's tables are not rebuilt.",
    canServe: true,
  },
} satisfies Record<string, HealthProblem>;

const isLoginError = (error: Error | undefined): error is Error =>
  /^(WRONGPASS|NOAUTH|NOPERM|ERR invalid password)/.test(error?.message ?? "");

/** Colyseus leaves many calls to Redis unawaited, and no table needs their answers. */
const inBackground = (call: Promise<unknown>): void => void call.catch(() => {});

/** Gives `undefined` if Redis fails, or is slow to answer. */
const withTimeout = <Answer>(call: Promise<Answer>): Promise<Answer | undefined> =>
  Promise.race([call.catch(() => undefined), sleep(HEARTBEAT_MS, undefined, { ref: false })]);

/** Colyseus's presence, changed so that no room waits for Redis. It subscribes again by itself after an outage. */
class NonBlockingPresence extends RedisPresence {
  /** Why the connection or a heartbeat last failed. A heartbeat that gets through clears it. */
  lastError: Error | undefined;

  constructor(url: string) {
    super(url);
    this.pub.on("error", (error: Error) => {
      this.lastError = error;
    });
  }

  /** Waits until the first attempt to connect has succeeded or failed. */
  async firstAttempt(): Promise<void> {
    await once(this.pub, "ready", { signal: AbortSignal.timeout(CONNECT_MS) }).catch(() => {});
  }

  /** Returns whether Redis accepted the heartbeat, which Colyseus's `setex` would hide. */
  async sendHeartbeat(key: string): Promise<boolean> {
    try {
      await this.pub.setex(key, DEAD_AFTER_SECONDS, "1");
      this.lastError = undefined;
      return true;
    } catch (error) {
      // Any other error says only that the attempts to connect ran out, and would hide why they failed.
      if ((error as Error).name === "ReplyError") this.lastError = error as Error;
      return false;
    }
  }

  override async subscribe(...call: Parameters<RedisPresence["subscribe"]>) {
    inBackground(super.subscribe(...call));
    return this;
  }

  override async unsubscribe(...call: Parameters<RedisPresence["unsubscribe"]>) {
    inBackground(super.unsubscribe(...call));
    return this;
  }

  override async hset(...call: Parameters<RedisPresence["hset"]>) {
    inBackground(super.hset(...call));
    return true;
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

/** Colyseus's list of the cluster's rooms. A process keeps its own rooms in memory, so no join waits for Redis. */
class NonBlockingDriver extends RedisDriver {
  readonly #own = new Map<string, IRoomCache>();
  readonly #redis: EventEmitter & { disconnect(): void } = Reflect.get(this, "_client");

  constructor(url: string) {
    super(url);
    // With no listener, every attempt to reconnect is printed. The heartbeat reports an outage once.
    this.#redis.on("error", () => {});
  }

  override async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    return this.#own.get(roomId) as IRoomCache;
  }

  override async persist(room: IRoomCache) {
    this.#own.set(room.roomId, room);
    inBackground(super.persist(room));
    return true;
  }

  /**
   * Colyseus records a new room with `insert`, not `persist`, if the driver has one, so an inherited `insert` would
   * bypass `#own`. Its contract is to return false for an id in use, which cannot happen: each room has a new epoch.
   */
  insert(room: IRoomCache): Promise<boolean> {
    return this.persist(room);
  }

  override async update(...call: Parameters<RedisDriver["update"]>) {
    if (this.#own.has(call[0].roomId)) inBackground(super.update(...call));
    return true;
  }

  override async remove(roomId: string) {
    inBackground(super.remove(roomId));
    return this.#own.delete(roomId);
  }

  /** Lists this process's rooms again, for a Redis that may have come back empty. */
  relist(): void {
    for (const room of this.#own.values()) inBackground(super.persist(room));
  }

  override async shutdown(): Promise<void> {
    this.#redis.disconnect();
  }
}

const heartbeatKey = (owner: string): string => `upcard:alive:${owner}`;

async function joinCluster(
  presence: NonBlockingPresence,
  driver: NonBlockingDriver,
  self: string,
  log: Logger,
): Promise<Peers> {
  /** Since when Redis has held this process's heartbeat without a break. */
  let steadySince: number | undefined;
  let wasReached = false;
  let problem: HealthProblem | undefined;
  let pathSharer: string | undefined;

  async function heartbeat(): Promise<void> {
    const isAccepted = (await withTimeout(presence.sendHeartbeat(heartbeatKey(self)))) === true;
    const before = problem;
    wasReached ||= isAccepted;
    if (isAccepted) problem = undefined;
    else if (isLoginError(presence.lastError)) problem = REDIS_PROBLEMS.refused;
    else problem = wasReached ? REDIS_PROBLEMS.away : REDIS_PROBLEMS.neverReached;
    if (problem && problem !== before)
      log[problem.canServe ? "warn" : "error"]({ err: presence.lastError ?? "no answer" }, problem.message);
  }

  /** Just after a restart, a heartbeat with this path may be the previous process's, so Redis must be steady first. */
  async function checkPath(livingOwner: string): Promise<void> {
    if (livingOwner === pathSharer || pathOfProcess(livingOwner) !== pathOfProcess(self)) return;
    if (!(await checkSteady())) return;
    pathSharer = livingOwner;
    log.error(
      { other: livingOwner },
      "Another process has the same --path, so joins will fail. Give each its own.",
    );
  }

  /** If Redis comes back empty, every process looks dead until it has had time to send a heartbeat. */
  async function checkSteady(): Promise<boolean> {
    const hasHeartbeat = await withTimeout(presence.exists(heartbeatKey(self)));
    if (!hasHeartbeat && steadySince !== undefined) log.warn("redis is away or empty");
    if (hasHeartbeat && steadySince === undefined) {
      log.info("redis is in touch");
      driver.relist();
    }
    steadySince = hasHeartbeat ? (steadySince ?? Date.now()) : undefined;
    return steadySince !== undefined && Date.now() - steadySince >= DEAD_AFTER_SECONDS * 1000;
  }

  await heartbeat();
  const timer = setInterval(() => {
    void checkSteady();
    void heartbeat();
  }, HEARTBEAT_MS);

  return {
    self,
    async mayBeAlive(owner) {
      const hasHeartbeat = await withTimeout(presence.exists(heartbeatKey(owner)));
      if (hasHeartbeat) void checkPath(owner);
      return hasHeartbeat !== false || !(await checkSteady());
    },
    forget(owner, roomId) {
      void driver.remove(roomId);
      if (owner !== self)
        inBackground(matchMaker.stats.excludeProcess(owner.replace(/\/.*/, "")) as Promise<unknown>);
    },
    healthProblem: () => problem,
    async close() {
      clearInterval(timer);
      const excluded = matchMaker.stats.excludeProcess(matchMaker.processId);
      await withTimeout(Promise.all([presence.del(heartbeatKey(self)), excluded]));
      presence.shutdown();
      await driver.shutdown();
    },
  };
}

/** Throws if Redis rejects the login. An unreachable Redis does not stop the start, since it may come back. */
export async function connectRedis(url: string, log: Logger) {
  if (!URL.canParse(url))
    throw badInput("REDIS_URL is not a URL. In a password, write / as %2F, ? as %3F and # as %23.");
  const presence = new NonBlockingPresence(url);
  await presence.firstAttempt();
  if (isLoginError(presence.lastError)) {
    presence.shutdown();
    throw badInput(`${REDIS_PROBLEMS.refused.message} It says: ${presence.lastError.message}`);
  }
  const driver = new NonBlockingDriver(url);
  return { presence, driver, joinCluster: (self: string) => joinCluster(presence, driver, self, log) };
}
