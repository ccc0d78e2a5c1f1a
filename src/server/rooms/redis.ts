import { type EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { UpcardError } from "../../core/errors.ts";
import type { Log } from "../common/log.ts";
import { type Peers, pathOf, type Trouble } from "./registry.ts";

const BEAT_MS = 1000;
/** A process is dead when it has been silent for this long, while Redis was there to hear it. */
const SILENCE_SECONDS = 5;
const FIRST_CONTACT_MS = 5000;

const TROUBLES = {
  refused: { message: "Redis refuses the user or password in REDIS_URL.", canServe: false },
  neverReached: {
    message: "Redis has not been reached yet. Check REDIS_URL, and that it is running.",
    canServe: false,
  },
  // Every process would fail its health check at once, and the proxy would cut off tables that work.
  away: {
    message: "Redis is away. Play goes on, but a dead process's tables are not rebuilt.",
    canServe: true,
  },
} satisfies Record<string, Trouble>;

const isRefusal = (error: Error | undefined): error is Error =>
  /^(WRONGPASS|NOAUTH|NOPERM|ERR invalid password)/.test(error?.message ?? "");

/** Colyseus leaves many calls to Redis unawaited, and no table needs their answers. */
const inBackground = (call: Promise<unknown>): void => void call.catch(() => {});

/** Nothing if Redis fails or is slow. */
const ask = <Answer>(call: Promise<Answer>): Promise<Answer | undefined> =>
  Promise.race([call.catch(() => undefined), sleep(BEAT_MS, undefined, { ref: false })]);

/** Colyseus's presence, for which no room waits. It subscribes again by itself when Redis returns. */
class PatientPresence extends RedisPresence {
  /** Why the connection or a pulse last failed, until a pulse gets through. */
  fault: Error | undefined;

  constructor(url: string) {
    super(url);
    this.pub.on("error", (error: Error) => {
      this.fault = error;
    });
  }

  /** Waits until the first attempt to connect has succeeded or failed. */
  async firstContact(): Promise<void> {
    await once(this.pub, "ready", { signal: AbortSignal.timeout(FIRST_CONTACT_MS) }).catch(() => {});
  }

  /** Says whether Redis took it, which Colyseus's `setex` hides. */
  async pulse(key: string): Promise<boolean> {
    try {
      await this.pub.setex(key, SILENCE_SECONDS, "1");
      this.fault = undefined;
      return true;
    } catch (error) {
      // After many attempts to connect, this says only that they ran out.
      if ((error as Error).name === "ReplyError") this.fault = error as Error;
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

/** Colyseus's list of the cluster's rooms. A process answers for its own from memory, and can list them again. */
class PatientDriver extends RedisDriver {
  readonly #own = new Map<string, IRoomCache>();
  readonly #redis: EventEmitter & { disconnect(): void } = Reflect.get(this, "_client");

  constructor(url: string) {
    super(url);
    // The heartbeat reports an outage once; unheard, each attempt to reconnect is printed.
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
   * Colyseus records a new room by this, and not by `persist`, in any driver that has it, so an inherited one would
   * bypass `#own`. It may answer false for an id in use, which no room's is: each has an epoch of its own.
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

  relist(): void {
    for (const room of this.#own.values()) inBackground(super.persist(room));
  }

  override async shutdown(): Promise<void> {
    this.#redis.disconnect();
  }
}

const pulseKey = (owner: string): string => `upcard:alive:${owner}`;

async function joinCluster(
  presence: PatientPresence,
  driver: PatientDriver,
  self: string,
  log: Log,
): Promise<Peers> {
  /** Since when Redis has kept this process's pulse without a break. */
  let steadySince: number | undefined;
  let wasReached = false;
  let trouble: Trouble | undefined;
  let pathSharer: string | undefined;

  async function pulse(): Promise<void> {
    const isTaken = (await ask(presence.pulse(pulseKey(self)))) === true;
    const before = trouble;
    wasReached ||= isTaken;
    if (isTaken) trouble = undefined;
    else if (isRefusal(presence.fault)) trouble = TROUBLES.refused;
    else trouble = wasReached ? TROUBLES.away : TROUBLES.neverReached;
    if (trouble && trouble !== before)
      log[trouble.canServe ? "warn" : "error"]({ err: presence.fault ?? "no answer" }, trouble.message);
  }

  /** Just after a restart, the pulse under this path may be that of the process before, so Redis must be steady. */
  async function checkPath(livingOwner: string): Promise<void> {
    if (livingOwner === pathSharer || pathOf(livingOwner) !== pathOf(self) || !(await checkSteady())) return;
    pathSharer = livingOwner;
    log.error(
      { other: livingOwner },
      "Another process has the same --path, so joins will fail. Give each its own.",
    );
  }

  /** Redis may have come back empty, and then everyone looks dead until they have had time to speak. */
  async function checkSteady(): Promise<boolean> {
    const isHeard = await ask(presence.exists(pulseKey(self)));
    if (!isHeard && steadySince !== undefined) log.warn("redis is away or empty");
    if (isHeard && steadySince === undefined) {
      log.info("redis is in touch");
      driver.relist();
    }
    steadySince = isHeard ? (steadySince ?? Date.now()) : undefined;
    return steadySince !== undefined && Date.now() - steadySince >= SILENCE_SECONDS * 1000;
  }

  await pulse();
  const heart = setInterval(() => {
    void checkSteady();
    void pulse();
  }, BEAT_MS);

  return {
    self,
    async mayBeAlive(owner) {
      const isHeard = await ask(presence.exists(pulseKey(owner)));
      if (isHeard) void checkPath(owner);
      return isHeard !== false || !(await checkSteady());
    },
    forget(owner, roomId) {
      void driver.remove(roomId);
      if (owner !== self)
        inBackground(matchMaker.stats.excludeProcess(owner.replace(/\/.*/, "")) as Promise<unknown>);
    },
    trouble: () => trouble,
    async close() {
      clearInterval(heart);
      await ask(
        Promise.all([presence.del(pulseKey(self)), matchMaker.stats.excludeProcess(matchMaker.processId)]),
      );
      presence.shutdown();
      await driver.shutdown();
    },
  };
}

/** Refuses a login that Redis rejects. A Redis that is away is no reason not to start, since it may come back. */
export async function connectRedis(url: string, log: Log) {
  if (!URL.canParse(url))
    throw new UpcardError(
      "bad-input",
      "REDIS_URL is not a URL. In a password, write / as %2F, ? as %3F and # as %23.",
    );
  const presence = new PatientPresence(url);
  await presence.firstContact();
  if (isRefusal(presence.fault)) {
    presence.shutdown();
    throw new UpcardError("bad-input", `${TROUBLES.refused.message} It says: ${presence.fault.message}`);
  }
  const driver = new PatientDriver(url);
  return { presence, driver, joinCluster: (self: string) => joinCluster(presence, driver, self, log) };
}
