import { type IncomingMessage, STATUS_CODES } from "node:http";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import compression from "compression";
import cors from "cors";
import express, {
  type ErrorRequestHandler,
  type Express,
  type RequestHandler,
  type Response,
  Router,
} from "express";
import helmet from "helmet";
import type { Logger } from "pino";
import type { RefusalCode } from "../../core/errors.ts";
import { joinMessage, LARGEST_MESSAGE_BYTES, type LiveRefusal } from "../../table/live/protocol.ts";
import { isCrossOrigin } from "../common/clients.ts";
import { asRefusal, UNAVAILABLE } from "../common/errors.ts";
import type { ServerSettings } from "../common/settings.ts";

const CROSS_ORIGIN: LiveRefusal = {
  code: "bad-origin",
  message:
    "Pages of other sites may not use this server. If this is its own, start it with --origin; to allow another, with --allow-origin.",
};

const STATUSES: Partial<Record<RefusalCode, number>> = {
  "bad-origin": 403,
  "not-host": 403,
  "not-found": 404,
  closed: 410,
  limit: 429,
  "server-full": 503,
  unavailable: 503,
};

/** By the `type` of the error that Express's JSON parser throws. */
const BODY_REFUSALS: Record<string, LiveRefusal> = {
  "entity.too.large": {
    code: "limit",
    message: `A request's body has at most ${LARGEST_MESSAGE_BYTES} bytes.`,
  },
  "entity.parse.failed": { code: "bad-input", message: "The request's body is not a JSON object." },
};

export function sendStatus(response: Response, status: number, remark?: string): void {
  const text = `${STATUS_CODES[status]}\n${remark ? `${remark}\n` : ""}`;
  response.status(status).set("Cache-Control", "no-store").type("text").send(text);
}

/** A refused join also gets a top-level `message`, which is all that Colyseus's client reads. */
function sendRefusal(response: Response, error: LiveRefusal, status = STATUSES[error.code] ?? 400): void {
  const isJoin = response.req.originalUrl.includes("/matchmake/");
  response
    .status(status)
    .set("Cache-Control", "no-store")
    .json(isJoin ? { error, message: joinMessage(error) } : { error });
}

/** Express's own handler would show the client a stack trace. */
const errorHandler =
  (log: Logger): ErrorRequestHandler =>
  (error: { status?: number; type?: string }, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500, type = "" } = error;
    const refusal = asRefusal(error);
    if (refusal) return sendRefusal(response, refusal);
    if (BODY_REFUSALS[type]) return sendRefusal(response, BODY_REFUSALS[type], status);
    if (error instanceof URIError)
      return sendRefusal(response, { code: "bad-input", message: "The address is malformed." });
    if (status < 500) return sendStatus(response, status);
    log.error({ method: request.method, err: error }, "request failed");
    sendRefusal(response, UNAVAILABLE);
  };

/** Some browsers do not count a page's own socket as 'self'. */
function ownSockets({ headers: { host = "" } }: IncomingMessage): string {
  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? `'self' ws://${host} wss://${host}` : "'self'";
}

/** The page may load and contact only its own origin, and runs no inline script or style. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults include upgrade-insecure-requests, which breaks a phone on plain HTTP.
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      "base-uri": ["'none'"],
      "connect-src": [ownSockets],
      "form-action": ["'self'"],
      "frame-ancestors": ["'none'"],
      "object-src": ["'none'"],
      // The solver and the simulator compile WebAssembly. This allows that, and no `eval` of scripts.
      "script-src": ["'self'", "'wasm-unsafe-eval'"],
    },
  },
  // Browsers ignore this header on plain HTTP, and log an error to say so.
  crossOriginOpenerPolicy: false,
  // Whoever puts TLS in front of this server decides on HSTS for their domain.
  strictTransportSecurity: false,
  xFrameOptions: { action: "deny" },
});

/** The path starts from the package's root, so it is the same from the source, a bundle or an install. */
export function builtWebFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve("upcard/package.json")), "dist", "web");
}

/** Files under assets/ carry a hash in their name and never change; the rest are checked on each visit. */
function staticFiles(folder: string): RequestHandler {
  const assets = join(folder, "assets") + sep;
  return express.static(folder, {
    redirect: false,
    setHeaders(response, file) {
      const caching = file.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache";
      response.setHeader("Cache-Control", caching);
    },
  });
}

/** Wraps the routes in the middleware that every request passes, and serves the built web table after them. */
export function createApp(routes: Router, webFolder: string, settings: ServerSettings, log: Logger): Express {
  const { allowedOrigins } = settings;
  const site = Router().use(routes, staticFiles(webFolder));
  return (
    express()
      .use(securityHeaders, compression())
      .use((request, response, next) =>
        isCrossOrigin(request, settings) ? sendRefusal(response, CROSS_ORIGIN) : next(),
      )
      // Colyseus's client asks to send credentials, though this server reads none.
      .use(cors({ origin: allowedOrigins.length > 0 && [...allowedOrigins], credentials: true }))
      .use(express.json({ limit: LARGEST_MESSAGE_BYTES, type: () => true, inflate: false }))
      .use(settings.path ? Router().use(settings.path, site).use(site) : site)
      .use((_request, response) => sendStatus(response, 404))
      .use(errorHandler(log))
  );
}
