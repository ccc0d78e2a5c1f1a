import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";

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
