import { STATUS_CODES } from "node:http";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type Response } from "express";
import { securityHeaders } from "./headers.ts";
import { webFiles } from "./web-files.ts";

function sendStatus(response: Response, status: number): void {
  response.status(status).set("Cache-Control", "no-store").type("text").send(`${STATUS_CODES[status]}\n`);
}

/** Express's own handler would show the visitor a stack trace. */
const answerError: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (response.headersSent) return next(error);
  const status = error.status ?? 500;
  if (status >= 500) console.error(error);
  sendStatus(response, status);
};

export function createApp(webFolder: string): Express {
  return express()
    .use(securityHeaders, compression())
    .get("/healthz", (_request, response) => sendStatus(response, 200))
    .use(webFiles(webFolder))
    .use((_request, response) => sendStatus(response, 404))
    .use(answerError);
}
