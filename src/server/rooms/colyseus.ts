import { type Server as HttpServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { format } from "node:util";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import { addressOf, Census, isForeign } from "../common/clients.ts";
import type { Log } from "../common/log.ts";
import { LARGEST_MESSAGE_BYTES, type Settings } from "../common/settings.ts";
import type { Peers } from "./registry.ts";
import { defineTableRoom } from "./room.ts";

/** Hundreds of snapshots. Whoever is this far behind does better to join again. */
const LARGEST_BACKLOG_BYTES = 1 << 20;
/** Messages already read still arrive after a pause; this many times the rate is a flood. */
const FLOOD = 4;
const ROOM_URL = /^(\/[\w-]+)?\/[\w-]+\/[A-Z\d]+-\d+\?/;

/** A socket that can hurt only itself: a fast sender is slowed, and a flood, a slow reader or a broken frame is cut off. */
function guardedSocket(messagesPerSecond: number): typeof WebSocket {
  class GuardedSocket extends WebSocket {
    #secondBegan = 0;
    #messages = 0;

    #admitsMessage(): boolean {
      const now = Date.now();
      if (now - this.#secondBegan >= 1000) {
        this.#secondBegan = now;
        this.#messages = 0;
      }
      this.#messages += 1;
      if (this.#messages === messagesPerSecond) {
        this.pause();
        setTimeout(() => this.resume(), this.#secondBegan + 1000 - now).unref();
      }
      return this.#messages <= messagesPerSecond * FLOOD;
    }

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...details);
      if (this.readyState !== WebSocket.OPEN && event === "message") return false;
      try {
        if (this.#admitsMessage() && this.bufferedAmount <= LARGEST_BACKLOG_BYTES)
          return super.emit(event, ...details);
      } catch {
        // Colyseus reads a frame's header outside any handler of its own.
      }
      this.terminate();
      return false;
    }
  }
  return GuardedSocket as typeof WebSocket;
}

export interface Sockets {
  readonly transport: WebSocketTransport;
  /** Ends those that have not answered their goodbye. */
  cutOff(): void;
}

/** Colyseus's transport, behind checks of origin and number. It drops a socket that misses its pings for 15 seconds. */
export function acceptSockets(server: HttpServer, settings: Settings): Sockets {
  const { limits } = settings;
  const census = new Census();

  function objection(request: IncomingMessage, address: string): number | undefined {
    if (isForeign(request, settings)) return 403;
    if (!ROOM_URL.test(request.url ?? "")) return 404;
    if (census.open.size >= limits.maxConnections) return 503;
    return census.from(address) >= limits.maxConnectionsPerAddress ? 429 : undefined;
  }

  function filter(request: IncomingMessage): boolean {
    const { socket } = request;
    const address = addressOf(request, settings);
    const status = objection(request, address);
    if (status) {
      socket.on("error", () => {});
      socket.end(
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
        () => socket.destroy(),
      );
      return false;
    }
    census.add(socket, address);
    return true;
  }

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LARGEST_MESSAGE_BYTES,
    pingInterval: 5000,
    pingMaxRetries: 2,
    WebSocket: guardedSocket(limits.messagesPerSecond),
  }).attachToServer(server, { filter });
  return {
    transport,
    cutOff() {
      for (const socket of census.open) socket.destroy();
    },
  };
}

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
