import { badInput, UpcardError } from "../core/errors.ts";
import type { ShoeRange } from "../history/history.ts";
import type {
  LiveRefusal,
  MemberInfo,
  OpenedTable,
  OpenRequest,
  PastRound,
  SeatClaim,
  SeatSummary,
  Standings,
  TableInfo,
  TableLocation,
} from "../table/live/protocol.ts";
import { quote } from "../util/text.ts";

const TIMEOUT_MS = 15_000;

const tablePath = (code: string): string => `tables/${encodeURIComponent(code)}`;

const posting = (body: object): RequestInit => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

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
    return (await this.#request<{ tables: TableInfo[] }>("tables")).tables;
  }

  /** Sending the token lets a player back in when others on their network have used up its rate limit. */
  findTable(code: string, token?: string): Promise<TableLocation> {
    return this.#request(tablePath(code), { headers: token ? { "Upcard-Token": token } : {} });
  }

  fetchHistory(code: string, shoes?: ShoeRange): Promise<unknown> {
    return this.#request(`${tablePath(code)}/history${shoes ? `?from=${shoes.from}&to=${shoes.to}` : ""}`);
  }

  openTable(request: OpenRequest): Promise<OpenedTable> {
    return this.#request("tables", posting(request));
  }

  async findSeats(seats: readonly SeatClaim[]): Promise<(SeatSummary | null)[]> {
    return (await this.#request<{ seats: (SeatSummary | null)[] }>("seats", posting({ seats }))).seats;
  }

  async fetchRounds(code: string, before?: number): Promise<PastRound[]> {
    const path = `${tablePath(code)}/rounds${before === undefined ? "" : `?before=${before}`}`;
    return (await this.#request<{ rounds: PastRound[] }>(path)).rounds;
  }

  fetchStandings(code: string): Promise<Standings> {
    return this.#request(`${tablePath(code)}/standings`);
  }

  async fetchMembers(code: string, hostToken: string): Promise<MemberInfo[]> {
    const init = { headers: { "Upcard-Token": hostToken } };
    return (await this.#request<{ members: MemberInfo[] }>(`${tablePath(code)}/members`, init)).members;
  }

  async #request<Body>(path: string, init: RequestInit = {}): Promise<Body> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`${this.url}api/${path}`, { cache: "no-store", signal, ...init });
    const body = await response.json().catch(() => undefined);
    if (response.ok && body) return body;
    const refusal: LiveRefusal | undefined = body?.error;
    if (refusal?.code) throw new UpcardError(refusal.code, refusal.message);
    throw new Error(`it answered ${response.status}, and not as an Upcard server does`);
  }
}
