import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { UpcardError } from "../core/errors.ts";

/** How long a request in flight may hold up a shutdown. */
const GRACE_MS = 2000;

/** A request is a few hundred bytes, so one that takes longer is only holding a connection. */
const TIMEOUTS = { headersTimeout: 15_000, requestTimeout: 20_000, connectionsCheckingInterval: 5000 };

/**
 * Longer than a proxy keeps an idle connection (Caddy two minutes, nginx one). If the server closed it first, a
 * request that the proxy sent at that moment would get a 502.
 */
const KEEP_ALIVE_MS = 130_000;

export interface Listener {
  readonly server: Server;
  readonly address: AddressInfo;
  close(): Promise<void>;
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): string | undefined {
  if (error.code === "EADDRINUSE") {
    return `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
  }
  if (error.code === "EACCES") {
    return `This user may not open port ${port}. Choose one from 1024 up with --port.`;
  }
  if (
    error.syscall === "getaddrinfo" ||
    ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EINVAL"].includes(`${error.code}`)
  ) {
    return `${JSON.stringify(host)} is not an address of this computer. Use --host 0.0.0.0 for all of them.`;
  }
  return undefined;
}

export async function listen(app: RequestListener, port: number, host: string): Promise<Listener> {
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new UpcardError("bad-input", "--port must be a whole number from 0 to 65535.");
  }
  // Node takes an empty host to mean every network, so an unset variable would expose the server.
  if (host.trim() === "") {
    throw new UpcardError("bad-input", "--host is empty. Leave it out, or use 0.0.0.0 for every network.");
  }

  const server = createServer({ ...TIMEOUTS, keepAliveTimeout: KEEP_ALIVE_MS }, app).listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const message = explain(error, port, host);
    throw message ? new UpcardError("bad-input", message) : error;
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
  /** Opens the table on this computer. */
  readonly local: string;
  /** Open it from other devices. Undefined when the server listens on loopback alone. */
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
