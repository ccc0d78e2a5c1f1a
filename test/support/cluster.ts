import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { startPostgres, startRedis } from "./databases.ts";
import { type ServerProcess, startProcess } from "./server.ts";

export const PATHS = ["/p1", "/p2"] as const;

/** Two processes behind one origin, with a Postgres and a Redis of their own. */
export async function startCluster() {
  const [postgres, redis, proxy] = await Promise.all([startPostgres(), startRedis(), startProxy()]);
  const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
  const processes = new Map<string, ServerProcess>();

  function processAt(path: string): ServerProcess {
    const found = processes.get(path);
    if (!found) throw new Error(`No process serves the path "${path}".`);
    return found;
  }

  const route = (path: string) => void proxy.routes.set(path, Number(new URL(processAt(path).url).port));

  async function start(path: string): Promise<void> {
    processes.set(path, await startProcess({ args: ["--path", path], env }));
    route(path);
  }

  async function stop(): Promise<void> {
    proxy.close();
    await Promise.all([...processes.values()].map((each) => each.kill()));
    await Promise.all([postgres.stop(), redis.stop()]);
  }

  await Promise.all(PATHS.map(start)).catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    url: proxy.url,
    env,
    postgres,
    redis,
    processAt,
    start,
    /** As a proxy's health check would: new requests stop, and open connections stay. */
    unroute: (path: string) => void proxy.routes.delete(path),
    route,
    stop,
  };
}

const host = "127.0.0.1";

export interface Proxy {
  /** Ends in a slash. */
  readonly url: string;
  /** The port of each healthy process, by its path. */
  readonly routes: Map<string, number>;
  close(): void;
}

/** One origin on loopback: `/p1/…` goes to that process, and any other address to each in turn. */
export async function startProxy(): Promise<Proxy> {
  const routes = new Map<string, number>();
  const sockets = new Set<Socket>();
  let turn = 0;

  function portFor(url = "/"): number | undefined {
    const path = /^\/p\d+(?=\/)/.exec(url)?.[0];
    return path ? routes.get(path) : [...routes.values()][turn++ % routes.size];
  }

  const server = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    const port = portFor(path);
    const giveUp = () => (response.headersSent ? response.destroy() : response.writeHead(502).end());
    if (port === undefined) return void giveUp();
    const forwarded = request({ host, port, path, method, headers, agent: false }, (answer) => {
      answer.on("error", giveUp).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(forwarded.on("error", giveUp));
  });

  server.on("upgrade", ({ url, headers }, client, head) => {
    const port = portFor(url);
    if (port === undefined) return void client.destroy();
    const upstream = connect({ host, port, noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    upstream.write(head);
    upstream.on("error", () => client.destroy()).pipe(client);
    client.on("error", () => upstream.destroy()).pipe(upstream);
  });
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));

  await once(server.listen(0, host), "listening");
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/`,
    routes,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
