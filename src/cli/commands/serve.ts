import { existsSync } from "node:fs";
import { join } from "node:path";
import { UpcardError } from "../../core/errors.ts";
import { readSettings, type ServeFlags } from "../../server/common/settings.ts";
import { builtWebFolder } from "../../server/http/app.ts";
import { type Urls, urlsOf } from "../../server/listen.ts";
import { startServer } from "../../server/server.ts";

/** A database that does not answer must not hold up a stop: all that was acknowledged is durable already. */
const LONGEST_STOP_MS = 8000;

function phoneAdvice(network: Urls["network"]): string {
  if (!network) {
    const flag = process.env.npm_lifecycle_event === "start" ? "npm start -- --host" : "--host";
    return `To play on a phone on the same network, start it with: ${flag} 0.0.0.0`;
  }
  if (network.length === 0) return "This computer is on no network, so a phone cannot reach it yet.";
  return ["On a phone on the same network, open:", ...network].join("\n  ");
}

/** The handlers stay, because Ctrl+C under npm arrives twice: from the terminal, and passed on by npm. */
function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
}

/** Serves the web table and live tables until SIGINT or SIGTERM. */
export async function serve(flags: ServeFlags): Promise<void> {
  const settings = readSettings(flags, process.env);
  const webFolder = builtWebFolder();
  if (!existsSync(join(webFolder, "index.html"))) {
    throw new UpcardError("bad-input", `The web table is missing from ${webFolder}. Run: npm run build`);
  }

  const stopped = stopSignal();
  const server = await startServer(settings, webFolder);
  const { local, network } = urlsOf(server.address);
  if (server.warning) console.log(`Warning: ${server.warning} Meanwhile /healthz answers 503.`);
  console.log(`Upcard is ready at ${local}\n${phoneAdvice(network)}\nPress Ctrl+C to stop.`);

  await stopped;
  setTimeout(() => process.exit(), LONGEST_STOP_MS).unref();
  await server.stop();
}
