import { format } from "node:util";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import type { WebSocketTransport } from "@colyseus/ws-transport";
import type { Log } from "../common/log.ts";
import type { Settings } from "../common/settings.ts";
import type { Peers } from "./peers.ts";
import { defineTableRoom } from "./room.ts";

/** Colyseus reports every client's mistake as an error, so anyone could fill the log with them. */
function quietLogger(log: Log): object {
  const debug = (...parts: unknown[]): void => log.debug({ from: "colyseus" }, format(...parts));
  return { debug, trace: debug, info: debug, warn: debug, error: debug };
}

/** Starts Colyseus's matchmaker, but none of its HTTP routes, which take any body from any origin. */
export async function startRooms(
  transport: WebSocketTransport,
  { redisUrl, path }: Settings,
  log: Log,
): Promise<Peers> {
  const redis = redisUrl ? await (await import("./redis.ts")).connectRedis(redisUrl, log) : undefined;
  const presence = redis?.presence ?? new LocalPresence();
  const driver = redis?.driver ?? new LocalDriver();
  new Server({
    transport,
    presence,
    driver,
    logger: quietLogger(log),
    greet: false,
    gracefullyShutdown: false,
  });
  // Its checks wait on Redis, and would take a Redis that is away for the death of every process.
  matchMaker.setHealthChecksEnabled(false);
  defineTableRoom();
  await matchMaker.accept();

  const self = matchMaker.processId + path;
  if (redis) return redis.joinCluster(self);
  return {
    self,
    mayBeAlive: async () => false,
    forget() {},
    trouble: () => undefined,
    close: async () => presence.shutdown(),
  };
}
