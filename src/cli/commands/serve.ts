import { existsSync } from "node:fs";
import { join } from "node:path";
import { computerMove } from "../../analysis/players/computer.ts";
import { badInput } from "../../core/errors.ts";
import { readSettings, type ServeFlags } from "../../server/common/settings.ts";
import { builtWebFolder } from "../../server/http/app.ts";
import { type Urls, urlsOf } from "../../server/listen.ts";
import { startServer } from "../../server/server.ts";
import type { Terminal } from "../shared/terminal.ts";

/** Stopping does not wait longer than this for the database. Everything that was acknowledged is already durable. */
const LONGEST_STOP_MS = 8000;

function phoneAdvice(network: Urls["network"], env: NodeJS.ProcessEnv): string {
  if (!network) {
    const flag = env.npm_lifecycle_event === "start" ? "npm start -- --host" : "--host";
    return `To play on a phone on the same network, start it with: ${flag} 0.0.0.0`;
  }
  if (network.length === 0) return "This computer is on no network, so a phone cannot reach it yet.";
  return ["On a phone on the same network, open:", ...network].join("\n  ");
}

/** Serves the web table and live tables until SIGINT or SIGTERM. */
export async function serve({ io, onSignals, print }: Terminal, flags: ServeFlags): Promise<void> {
  const settings = readSettings(flags, io.env);
  const webFolder = builtWebFolder();
  if (!existsSync(join(webFolder, "index.html"))) {
    throw badInput(`The web table is missing from ${webFolder}. Run: npm run build`);
  }

  // The handlers are never removed, because under npm Ctrl+C arrives twice: from the terminal, and again from npm.
  const stopped = new Promise<void>((resolve) => onSignals(["SIGINT", "SIGTERM"], resolve));
  const server = await startServer(settings, webFolder, computerMove);
  const { local, network } = urlsOf(server.address);
  if (server.warning) print(`Warning: ${server.warning} Meanwhile /healthz answers 503.`);
  print(`Upcard is ready at ${local}\n${phoneAdvice(network, io.env)}\nPress Ctrl+C to stop.`);

  await stopped;
  setTimeout(() => process.exit(), LONGEST_STOP_MS).unref();
  await server.stop();
}
