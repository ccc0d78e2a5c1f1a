import type { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Log } from "../log.ts";
import type { Peers } from "./peers.ts";

const BEAT_MS = 1000;
/** A process is dead when it has been silent for this long, while Redis was there to hear it. */
const SILENCE_SECONDS = 5;

/** Colyseus leaves many calls to Redis unawaited, and no table needs their answers. */
const inBackground = (call: Promise<unknown>): void => void call.catch(() => {});

/** Nothing if Redis fails or is slow. */
const ask = <Answer>(call: Promise<Answer>): Promise<Answer | undefined> =>
  Promise.race([call.catch(() => undefined), sleep(BEAT_MS, undefined, { ref: false })]);

/** Colyseus's presence, for which no room waits. It subscribes again by itself when Redis returns. */
class PatientPresence extends RedisPresence {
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

function joinCluster(presence: PatientPresence, driver: PatientDriver, self: string, log: Log): Peers {
  /** Since when Redis has kept this process's pulse without a break. */
  let steadySince: number | undefined;
  const pulse = (): void => inBackground(presence.setex(pulseKey(self), "1", SILENCE_SECONDS));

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

  pulse();
  const heart = setInterval(() => {
    void checkSteady();
    pulse();
  }, BEAT_MS);

  return {
    self,
    async mayBeAlive(owner) {
      const isHeard = await ask(presence.exists(pulseKey(owner)));
      return isHeard !== false || !(await checkSteady());
    },
    forget(owner, roomId) {
      void driver.remove(roomId);
      if (owner !== self)
        inBackground(matchMaker.stats.excludeProcess(owner.replace(/\/.*/, "")) as Promise<unknown>);
    },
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

export function connectRedis(url: string, log: Log) {
  const presence = new PatientPresence(url);
  const driver = new PatientDriver(url);
  return { presence, driver, joinCluster: (self: string) => joinCluster(presence, driver, self, log) };
}
