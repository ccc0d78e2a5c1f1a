import compression from "compression";
import express, { type Express, Router } from "express";
import { isForeign } from "../common/clients.ts";
import type { Log } from "../common/log.ts";
import { LARGEST_MESSAGE_BYTES, type Settings } from "../common/settings.ts";
import { answerError, sendRefusal, sendStatus } from "./errors.ts";
import { securityHeaders } from "./headers.ts";
import { webFiles } from "./web-files.ts";

const FOREIGN = "Pages of other sites may not use this server. If this is its own, start it with --origin.";

export function createApp(routes: Router[], webFolder: string, settings: Settings, log: Log): Express {
  const site = Router().use(...routes, webFiles(webFolder));
  return express()
    .use(securityHeaders, compression())
    .use((request, response, next) =>
      isForeign(request, settings) ? sendRefusal(response, { code: "bad-origin", message: FOREIGN }) : next(),
    )
    .use(express.json({ limit: LARGEST_MESSAGE_BYTES, type: () => true, inflate: false }))
    .use(settings.path ? Router().use(settings.path, site).use(site) : site)
    .use((_request, response) => sendStatus(response, 404))
    .use(answerError(log));
}
