import { UpcardError } from "../../core/errors.ts";
import type { ShoeRange } from "../../history/history.ts";
import type { OpenedTable, OpenRequest, TableInfo, TableLocation } from "../../table/live/protocol.ts";
import { isRefusalCode, type LiveRefusal } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import { tokenFor } from "./identity.ts";

const TIMEOUT_MS = 15_000;

/** The server's own message is in English, so it is never shown. A newer server may send codes that this page lacks. */
export const serverRefusalText = (code: string): string =>
  liveText.refusals[isRefusalCode(code) ? code : "bad-input"];

export const requestErrorText = (error: unknown): string =>
  error instanceof UpcardError ? serverRefusalText(error.code) : liveText.unreachable;

/** Addresses are relative to the page, so that the server may sit under any path. */
async function requestJson<Body>(path: string, init: RequestInit = {}): Promise<Body> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`api/tables${path}`, { cache: "no-store", signal, ...init });
  const body = await response.json();
  if (response.ok) return body;
  const { code, message }: LiveRefusal = body.error;
  throw new UpcardError(code, message);
}

export const listTables = async (): Promise<TableInfo[]> =>
  (await requestJson<{ tables: TableInfo[] }>("")).tables;

/** Sending the token lets a player back in when others on their network have used up its rate limit. */
export function findTable(code: string): Promise<TableLocation> {
  const token = tokenFor(code);
  return requestJson(`/${encodeURIComponent(code)}`, { headers: token ? { "Upcard-Token": token } : {} });
}

export const fetchHistory = (code: string, shoes?: ShoeRange): Promise<unknown> =>
  requestJson(`/${encodeURIComponent(code)}/history${shoes ? `?from=${shoes.from}&to=${shoes.to}` : ""}`);

export const requestNewTable = (request: OpenRequest): Promise<OpenedTable> =>
  requestJson("", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
