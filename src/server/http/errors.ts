import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler, Response } from "express";
import { joinMessage, type LiveRefusal, type RefusalCode } from "../../table/live/protocol.ts";
import type { Log } from "../common/log.ts";
import { refusalOf, UNAVAILABLE } from "../common/refusals.ts";
import { LARGEST_MESSAGE_BYTES } from "../common/settings.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  "bad-origin": 403,
  "not-found": 404,
  closed: 410,
  limit: 429,
  "server-full": 503,
  unavailable: 503,
};

const BODY_FAULTS: Record<string, LiveRefusal> = {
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

/** Colyseus's client shows a failed join's `message`. */
export function sendRefusal(
  response: Response,
  error: LiveRefusal,
  status = STATUSES[error.code] ?? 400,
): void {
  const isJoin = response.req.originalUrl.includes("/matchmake/");
  response
    .status(status)
    .set("Cache-Control", "no-store")
    .json(isJoin ? { error, message: joinMessage(error) } : { error });
}

/** Express's own handler would show the visitor a stack trace. */
export const answerError =
  (log: Log): ErrorRequestHandler =>
  (error: { status?: number; type?: string }, request, response, next) => {
    if (response.headersSent) return next(error);
    const { status = 500, type = "" } = error;
    const refusal = refusalOf(error);
    if (refusal) return sendRefusal(response, refusal);
    if (BODY_FAULTS[type]) return sendRefusal(response, BODY_FAULTS[type], status);
    if (error instanceof URIError)
      return sendRefusal(response, { code: "bad-input", message: "The address is malformed." });
    if (status < 500) return sendStatus(response, status);
    log.error({ method: request.method, err: error }, "request failed");
    sendRefusal(response, UNAVAILABLE);
  };
