import { badInput, UpcardError } from "../core/errors.ts";
import type { ShoeRange } from "../history/history.ts";
import type {
  LiveRefusal,
  OpenedTable,
  OpenRequest,
  TableInfo,
  TableLocation,
} from "../table/live/protocol.ts";
import { quote } from "../util/text.ts";

const TIMEOUT_MS = 15_000;

/** A server's HTTP routes. A refusal is thrown as an `UpcardError`, and a failure of the network as it comes. */
export class ServerApi {
  readonly #base: URL;

  /** The server may sit under any path. */
  constructor(url: string | URL) {
    const text = String(url);
    if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
      throw badInput(`A server's address is like http://127.0.0.1:2121, not ${quote(text)}.`);
    const { origin, pathname } = new URL(text);
    this.#base = new URL(origin + pathname.replace(/\/?$/, "/"));
  }

  get url(): string {
    return this.#base.href;
  }

  /** The address for a Colyseus client of the table at this location. */
  socketUrl({ path }: TableLocation): string {
    return this.url + path.replace(/^\//, "");
  }

  async listTables(): Promise<TableInfo[]> {
    return (await this.#request<{ tables: TableInfo[] }>("")).tables;
  }

  /** Sending the token lets a player back in when others on their network have used up its rate limit. */
  findTable(code: string, token?: string): Promise<TableLocation> {
    return this.#request(`/${encodeURIComponent(code)}`, { headers: token ? { "Upcard-Token": token } : {} });
  }

  fetchHistory(code: string, shoes?: ShoeRange): Promise<unknown> {
    return this.#request(
      `/${encodeURIComponent(code)}/history${shoes ? `?from=${shoes.from}&to=${shoes.to}` : ""}`,
    );
  }

  openTable(request: OpenRequest): Promise<OpenedTable> {
    const headers = { "Content-Type": "application/json" };
    return this.#request("", { method: "POST", headers, body: JSON.stringify(request) });
  }

  async #request<Body>(path: string, init: RequestInit = {}): Promise<Body> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`${this.url}api/tables${path}`, { cache: "no-store", signal, ...init });
    const body = await response.json().catch(() => undefined);
    if (response.ok && body) return body;
    const refusal: LiveRefusal | undefined = body?.error;
    if (refusal?.code) throw new UpcardError(refusal.code, refusal.message);
    throw new Error(`it answered ${response.status}, and not as an Upcard server does`);
  }
}
