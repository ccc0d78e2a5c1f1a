import { startPostgres, startRedis } from "./databases.ts";
import { type ServerProcess, startProcess } from "./live-process.ts";
import { startProxy } from "./proxy.ts";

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
