import { existsSync } from "node:fs";
import { join } from "node:path";
import { UpcardError } from "../core/errors.ts";
import { type Urls, urlsOf } from "../server/addresses.ts";
import { createApp } from "../server/app.ts";
import { listen } from "../server/listen.ts";
import { builtWebFolder } from "../server/web-files.ts";

const DEFAULT_PORT = 2121;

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

/** Serves the web table until SIGINT or SIGTERM. It stores nothing, so it leaves `data` untouched. */
export async function serve(options: { port?: number; host?: string; data?: string }): Promise<void> {
  const { port = DEFAULT_PORT, host = "127.0.0.1" } = options;
  const webFolder = builtWebFolder();
  if (!existsSync(join(webFolder, "index.html"))) {
    throw new UpcardError("bad-input", `The web table is missing from ${webFolder}. Run: npm run build`);
  }

  const listener = await listen(createApp(webFolder), port, host);
  const stopped = stopSignal();
  const { local, network } = urlsOf(listener.address);
  console.log(`Upcard is ready at ${local}\n${phoneAdvice(network)}\nPress Ctrl+C to stop.`);

  await stopped;
  await listener.close();
}
