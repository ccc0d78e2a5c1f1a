import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { badInput } from "../core/errors.ts";
import { ConnectionCounter, networkOf } from "./common/clients.ts";
import type { ServerSettings } from "./common/settings.ts";

/** How long a request in flight may hold up a shutdown. */
const GRACE_MS = 2000;

/** A request is a few hundred bytes, so a client that takes longer than this is only tying up a connection. */
const TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 20_000, connectionsCheckingInterval: 5000 };

/**
 * Longer than a proxy keeps an idle connection (Caddy two minutes, nginx one). If the server closed it first, a
 * request that the proxy sent at that moment would get a 502.
 */
const KEEP_ALIVE_MS = 130_000;

/** A browser opens up to six HTTP connections for a page, beside its WebSocket. */
const CONNECTIONS_PER_SOCKET = 7;

interface HttpListener {
  readonly server: Server;
  readonly address: AddressInfo;
  close(): Promise<void>;
}

function listenAdvice(error: NodeJS.ErrnoException, port: number, host: string): string | undefined {
  const { code = "", syscall } = error;
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  if (code === "EACCES") return `This user may not open port ${port}. Choose one from 1024 up with --port.`;
  if (syscall === "getaddrinfo" || ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EINVAL"].includes(code))
    return `${JSON.stringify(host)} is not an address of this computer. Use --host 0.0.0.0 for all of them.`;
  return undefined;
}

/** Bounds TCP connections, WebSockets or not. Behind a proxy they share one address, so only the total applies. */
function limitConnections(server: Server, { limits, proxies }: ServerSettings): void {
  server.maxConnections = limits.maxConnections * CONNECTIONS_PER_SOCKET;
  if (proxies > 0) return;
  const mostPerAddress = limits.maxConnectionsPerAddress * CONNECTIONS_PER_SOCKET;
  const counter = new ConnectionCounter();
  server.on("connection", (socket) => {
    const address = networkOf(socket.remoteAddress ?? "");
    if (counter.countFrom(address) < mostPerAddress) counter.add(socket, address);
    else socket.destroy();
  });
}

export async function listen(app: RequestListener, settings: ServerSettings): Promise<HttpListener> {
  const { port, host } = settings;
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw badInput("--port must be a whole number from 0 to 65535.");
  }
  // Node takes an empty host to mean every network, so an unset variable would expose the server.
  if (host.trim() === "") {
    throw badInput("--host is empty. Leave it out, or use 0.0.0.0 for every network.");
  }

  const server = createServer({ ...TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS }, app).listen(port, host);
  limitConnections(server, settings);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const message = listenAdvice(error, port, host);
    throw message ? badInput(message) : error;
  });

  return {
    server,
    address: server.address() as AddressInfo,
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), "close");
      clearTimeout(cutOff);
    },
  };
}

export interface Urls {
  /** The URL to open on this computer. */
  readonly local: string;
  /** The URLs for other devices, or `undefined` when the server listens on loopback alone. */
  readonly network: readonly string[] | undefined;
}

export function urlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Urls {
  const url = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address === "0.0.0.0" || address === "::") {
    const network = Object.values(interfaces)
      .flatMap((entries) => entries ?? [])
      .filter((entry) => entry.family === "IPv4" && !entry.internal)
      .map((entry) => url(entry.address));
    return { local: url("127.0.0.1"), network };
  }
  const isLoopback = address === "::1" || address.startsWith("127.");
  return { local: url(address), network: isLoopback ? undefined : [url(address)] };
}
