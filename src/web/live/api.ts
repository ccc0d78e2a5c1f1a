import type { ShoeRange } from "../../history/history.ts";
import type { OpenedTable, OpenRequest, TableInfo, TableLocation } from "../../table/live/protocol.ts";
import { isRefusalCode, type LiveRefusal, RefusalError } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/live.ts";
import { tokenFor } from "./identity.ts";

const PATIENCE_MS = 15_000;

/** The server's own message is English, so it is never shown. A later server may have codes that this page lacks. */
export const refusalText = (code: string): string =>
  liveText.refusals[isRefusalCode(code) ? code : "bad-input"];

export const troubleText = (error: unknown): string =>
  error instanceof RefusalError ? refusalText(error.code) : liveText.unreachable;

/** Addresses are relative to the page, so that the server may sit under any path. */
async function ask<Answer>(path: string, init: RequestInit = {}): Promise<Answer> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/tables${path}`, { cache: "no-store", signal, ...init });
  const body = await response.json();
  if (response.ok) return body;
  const { code, message }: LiveRefusal = body.error;
  throw new RefusalError(code, message);
}

export const listTables = async (): Promise<TableInfo[]> => (await ask<{ tables: TableInfo[] }>("")).tables;

/** The token lets someone back in when others on their network have used up its rate limits. */
export function findTable(code: string): Promise<TableLocation> {
  const token = tokenFor(code);
  return ask(`/${encodeURIComponent(code)}`, { headers: token ? { "Upcard-Token": token } : {} });
}

export const fetchHistory = (code: string, shoes?: ShoeRange): Promise<unknown> =>
  ask(`/${encodeURIComponent(code)}/history${shoes ? `?from=${shoes.from}&to=${shoes.to}` : ""}`);

export const openTable = (request: OpenRequest): Promise<OpenedTable> =>
  ask("", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) });
