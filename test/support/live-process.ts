import { type RunningServer, type ServerOptions, startServer } from "./server.ts";

/** Load from one address, at a pace that no person keeps. */
const RAISED_LIMITS = {
  UPCARD_MAX_CONNECTIONS_PER_ADDRESS: "5000",
  UPCARD_MESSAGES_PER_SECOND: "1000000",
  UPCARD_REQUESTS_PER_MINUTE: "1000000",
  UPCARD_NEW_TABLES_PER_HOUR: "1000000",
};

export interface ServerProcess extends RunningServer {
  /** `kill -9`. Safe to call twice. */
  kill(): Promise<void>;
}

/** A server with its limits out of the way. */
export async function startProcess(options: ServerOptions): Promise<ServerProcess> {
  const server = await startServer({ ...options, env: { ...RAISED_LIMITS, ...options.env } });
  return { ...server, kill: async () => void (await server.stop("SIGKILL")) };
}
