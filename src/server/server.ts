import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pino, { type DestinationStream, type Logger } from "pino";
import type { ComputerStrategy } from "../core/computer.ts";
import type { ServerSettings } from "./common/settings.ts";
import { createApp } from "./http/app.ts";
import { createRoutes } from "./http/routes.ts";
import { listen } from "./listen.ts";
import { acceptSockets, startMatchmaker } from "./rooms/colyseus.ts";
import { type Peers, TableRegistry } from "./rooms/registry.ts";
import { openStore } from "./store/open.ts";

const SWEEP_MS = 2000;
/** How long the sockets have to close after `goodbye`, at a shutdown. */
const GOODBYE_MS = 1000;

export interface RunningServer {
  readonly address: AddressInfo;
  /** Why the server is unhealthy, though it has started. */
  readonly warning: string | undefined;
  stop(): Promise<void>;
}

/** A database's error may carry the row that it refused, and so a shoe. Only these fields are logged. */
function serializeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, code: Reflect.get(error, "code"), stack: error.stack };
}

/**
 * Rebuilds orphaned tables, including those stopped by a failed write. Outside a cluster, another process's tables
 * are taken only at start-up, so that two servers started on one database by mistake do not fight over them.
 */
async function keepSweeping(
  registry: TableRegistry,
  peers: Peers,
  isCluster: boolean,
  log: Logger,
  signal: AbortSignal,
): Promise<void> {
  let takesOthers = true;
  const mayTakeFrom = async (owner: string): Promise<boolean> =>
    owner === peers.self || (takesOthers && !(await peers.mayBeAlive(owner)));
  while (!signal.aborted) {
    try {
      await registry.sweep(mayTakeFrom);
      takesOthers = isCluster;
    } catch (error) {
      log.warn({ err: error }, "sweep failed");
    }
    await sleep(SWEEP_MS, undefined, { signal }).catch(() => {});
  }
}

/** A process can run only one server at a time, because Colyseus's matchmaker is a singleton. */
export async function startServer(
  settings: ServerSettings,
  webFolder: string,
  computerMove: ComputerStrategy,
  logStream: DestinationStream = process.stderr,
): Promise<RunningServer> {
  const log = pino(
    {
      level: settings.logLevel,
      serializers: { err: serializeError },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    logStream,
  );
  // The port is opened first, so that a second server started by mistake fails before it touches any table.
  let app: RequestListener = (_request, response) => response.writeHead(503, { "Retry-After": 1 }).end();
  const listener = await listen((request, response) => app(request, response), settings);
  const store = await openStore(settings).catch(async (error: unknown) => {
    await listener.close();
    throw error;
  });

  const sockets = acceptSockets(listener.server, settings);
  const peers = await startMatchmaker(sockets.transport, settings, log).catch(async (error: unknown) => {
    await Promise.all([listener.close(), store.close()]);
    throw error;
  });
  const registry = new TableRegistry({ store, peers, log, computerMove, limits: settings.limits });
  app = createApp(createRoutes({ registry, store, peers, settings, log }), webFolder, settings, log);
  const sweeps = new AbortController();
  const swept = keepSweeping(registry, peers, settings.redisUrl !== undefined, log, sweeps.signal);
  log.info({ process: peers.self, port: listener.address.port }, "server started");

  return {
    address: listener.address,
    warning: peers.healthProblem()?.message,
    async stop() {
      sweeps.abort();
      const closed = listener.close();
      await Promise.all([registry.stop(), swept]);
      const cutOff = setTimeout(sockets.destroyAll, GOODBYE_MS);
      await closed;
      clearTimeout(cutOff);
      await Promise.all([peers.close(), store.close()]);
      log.info("server stopped");
    },
  };
}
