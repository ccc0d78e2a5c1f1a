import { type Server as HttpServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { format } from "node:util";
import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { LARGEST_MESSAGE_BYTES } from "../../table/live/protocol.ts";
import { ConnectionCounter, clientAddressOf, isCrossOrigin } from "../common/clients.ts";
import type { ServerSettings } from "../common/settings.ts";
import type { Peers } from "./registry.ts";
import { defineTableRoom } from "./room.ts";

/** This is hundreds of snapshots. A client so far behind does better to join again. */
const LARGEST_BACKLOG_BYTES = 1 << 20;
/** Messages that were already read still arrive after a pause, so only this multiple of the rate is a flood. */
const FLOOD_FACTOR = 4;
const ROOM_URL = /^(\/[\w-]+)?\/[\w-]+\/[A-Z\d]+-\d+\?/;

/** A WebSocket class that slows a fast sender, and cuts off a flood, a slow reader or a broken frame. */
function guardedSocket(messagesPerSecond: number): typeof WebSocket {
  class GuardedSocket extends WebSocket {
    #windowStart = 0;
    #messages = 0;

    #admitsMessage(): boolean {
      const now = Date.now();
      if (now - this.#windowStart >= 1000) {
        this.#windowStart = now;
        this.#messages = 0;
      }
      this.#messages += 1;
      if (this.#messages === messagesPerSecond) {
        this.pause();
        setTimeout(() => this.resume(), this.#windowStart + 1000 - now).unref();
      }
      return this.#messages <= messagesPerSecond * FLOOD_FACTOR;
    }

    override emit(event: string | symbol, ...details: unknown[]): boolean {
      if (event !== "message" && event !== "ping" && event !== "pong") return super.emit(event, ...details);
      if (this.readyState !== WebSocket.OPEN && event === "message") return false;
      try {
        if (this.#admitsMessage() && this.bufferedAmount <= LARGEST_BACKLOG_BYTES)
          return super.emit(event, ...details);
      } catch {
        // Colyseus throws here on a broken frame, since it reads the header outside any try block.
      }
      this.terminate();
      return false;
    }
  }
  return GuardedSocket as typeof WebSocket;
}

/** Colyseus's transport, behind the origin check and socket limits. A socket that misses 15 s of pings is dropped. */
export function acceptSockets(server: HttpServer, settings: ServerSettings) {
  const { limits } = settings;
  const counter = new ConnectionCounter();

  function rejectionStatus(request: IncomingMessage, address: string): number | undefined {
    if (isCrossOrigin(request, settings)) return 403;
    if (!ROOM_URL.test(request.url ?? "")) return 404;
    if (counter.open.size >= limits.maxConnections) return 503;
    return counter.countFrom(address) >= limits.maxConnectionsPerAddress ? 429 : undefined;
  }

  function filter(request: IncomingMessage): boolean {
    const { socket } = request;
    const address = clientAddressOf(request, settings);
    const status = rejectionStatus(request, address);
    if (status) {
      socket.on("error", () => {});
      socket.end(
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
        () => socket.destroy(),
      );
      return false;
    }
    counter.add(socket, address);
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
    /** Ends the sockets that have not closed by themselves. */
    destroyAll(): void {
      for (const socket of counter.open) socket.destroy();
    },
  };
}

/** Colyseus reports every client's mistake as an error, so anyone could fill the log if those were kept. */
function quietLogger(log: Logger): object {
  const debug = (...parts: unknown[]): void => log.debug({ from: "colyseus" }, format(...parts));
  return { debug, trace: debug, info: debug, warn: debug, error: debug };
}

/** Starts Colyseus's matchmaker, but none of its HTTP routes, which would take any body from any origin. */
export async function startMatchmaker(
  transport: WebSocketTransport,
  { redisUrl, path }: ServerSettings,
  log: Logger,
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
  // Colyseus's health checks wait on Redis, and would mistake a Redis outage for the death of every process.
  matchMaker.setHealthChecksEnabled(false);
  defineTableRoom();
  await matchMaker.accept();

  const self = matchMaker.processId + path;
  if (redis) return redis.joinCluster(self);
  return {
    self,
    mayBeAlive: async () => false,
    forget() {},
    healthProblem: () => undefined,
    close: async () => presence.shutdown(),
  };
}
