import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Census, networkOf } from "./common/clients.ts";
import { type Log, openLog } from "./common/log.ts";
import type { Settings } from "./common/settings.ts";
import { createApp } from "./http/app.ts";
import { apiRoutes, healthRoute } from "./http/routes.ts";
import { listen } from "./listen.ts";
import { acceptSockets, startRooms } from "./rooms/colyseus.ts";
import type { Peers } from "./rooms/registry.ts";
import { Tables } from "./rooms/registry.ts";
import { openStore } from "./store/open.ts";

const SWEEP_MS = 2000;
/** How long a socket has to take its goodbye. */
const GOODBYE_MS = 1000;
/** A browser opens up to six connections for a page, beside its socket. */
const CONNECTIONS_PER_SOCKET = 7;

export interface RunningServer {
  readonly address: AddressInfo;
  /** Why it is not healthy, though it has started. */
  readonly warning: string | undefined;
  stop(): Promise<void>;
}

/** Bounds connections that never become sockets. Behind a proxy they all come from one address. */
function limitConnections(server: Server, { limits, proxies }: Settings): void {
  server.maxConnections = limits.maxConnections * CONNECTIONS_PER_SOCKET;
  if (proxies > 0) return;
  const census = new Census();
  server.on("connection", (socket) => {
    const address = networkOf(socket.remoteAddress ?? "");
    if (census.from(address) < limits.maxConnectionsPerAddress * CONNECTIONS_PER_SOCKET)
      census.add(socket, address);
    else socket.destroy();
  });
}

/**
 * Rebuilds orphaned tables, those stopped by a failed write included. A lone process takes other owners' tables
 * only as it starts, so that two started on one database by mistake do not fight.
 */
async function keepSweeping(
  tables: Tables,
  peers: Peers,
  isCluster: boolean,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  let takesOthers = true;
  const isOrphaning = async (owner: string): Promise<boolean> =>
    owner === peers.self || (takesOthers && !(await peers.mayBeAlive(owner)));
  while (!signal.aborted) {
    try {
      await tables.sweep(isOrphaning);
      takesOthers = isCluster;
    } catch (error) {
      log.warn({ err: error }, "sweep failed");
    }
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {});
  }
}

/** One to a process, as Colyseus's matchmaker is. */
export async function startServer(settings: Settings, webFolder: string): Promise<RunningServer> {
  const log = openLog(settings.logLevel);
  // The port comes first, so that a second start by mistake fails before it touches the first one's tables.
  let app: RequestListener = (_request, response) => response.writeHead(503, { "Retry-After": 1 }).end();
  const listener = await listen((request, response) => app(request, response), settings.port, settings.host);
  limitConnections(listener.server, settings);
  const store = await openStore(settings).catch(async (error: unknown) => {
    await listener.close();
    throw error;
  });

  const sockets = acceptSockets(listener.server, settings);
  const peers = await startRooms(sockets.transport, settings, log).catch(async (error: unknown) => {
    await Promise.all([listener.close(), store.close()]);
    throw error;
  });
  const tables = new Tables({ store, peers, log, limits: settings.limits });
  app = createApp(
    [healthRoute(store, peers, log), apiRoutes(tables, store, settings)],
    webFolder,
    settings,
    log,
  );
  const sweeps = new AbortController();
  const swept = keepSweeping(tables, peers, settings.redisUrl !== undefined, log, sweeps.signal);
  log.info({ process: peers.self, port: listener.address.port }, "server started");

  return {
    address: listener.address,
    warning: peers.trouble()?.message,
    async stop() {
      sweeps.abort();
      const closed = listener.close();
      await Promise.all([tables.stop(), swept]);
      const cutOff = setTimeout(sockets.cutOff, GOODBYE_MS);
      await closed;
      clearTimeout(cutOff);
      await Promise.all([peers.close(), store.close()]);
      log.info("server stopped");
    },
  };
}
