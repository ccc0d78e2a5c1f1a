import type { Request, Response } from "express";
import { CODE_PATTERN, RefusalError } from "../../table/live/protocol.ts";
import { memberWith } from "../actor/members.ts";
import { restoreHostedTable } from "../actor/state.ts";
import { addressOf } from "../common/clients.ts";
import type { Settings } from "../common/settings.ts";
import type { Store } from "../store/store.ts";

/** Counts what each key does, and forgets it all at the end of each period. */
class RateLimiter {
  readonly #used = new Map<string, number>();
  readonly #what: string;
  readonly #most: number;
  readonly #periodMs: number;
  #ends = 0;

  /** `what` completes "Too many …". */
  constructor(what: string, most: number, periodSeconds: number) {
    this.#what = what;
    this.#most = most;
    this.#periodMs = periodSeconds * 1000;
  }

  isUsedUp(key: string): boolean {
    const now = Date.now();
    if (now >= this.#ends) {
      this.#used.clear();
      this.#ends = now + this.#periodMs;
    }
    return (this.#used.get(key) ?? 0) >= this.#most;
  }

  /** Throws the refusal if the key has nothing left. */
  check(key: string, response: Response): void {
    if (!this.isUsedUp(key)) return;
    const seconds = Math.ceil((this.#ends - Date.now()) / 1000);
    response.set("Retry-After", `${seconds}`);
    throw new RefusalError("limit", `Too many ${this.#what}. Try again in ${seconds} seconds.`);
  }

  /** A negative amount gives back. */
  use(key: string, amount = 1): void {
    this.#used.set(key, Math.max(0, (this.#used.get(key) ?? 0) + amount));
  }
}

/** A history of this many rounds is about the work of one more request. */
const ROUNDS_PER_REQUEST = 50;

/** The limits on each address's use of the API, and the way past them for someone who is returning to a table. */
export class RateLimits {
  readonly #settings: Settings;
  readonly #store: Pick<Store, "find">;
  readonly #requests: RateLimiter;
  readonly #newTables: RateLimiter;
  readonly #wrongCodes: RateLimiter;
  readonly #rejoins: RateLimiter;
  /** Each address and code that a join has come with, the latest last. */
  readonly #joined = new Set<string>();

  constructor(settings: Settings, store: Pick<Store, "find">) {
    const { limits } = settings;
    this.#settings = settings;
    this.#store = store;
    this.#requests = new RateLimiter("requests from this address", limits.requestsPerMinute, 60);
    this.#newTables = new RateLimiter("new tables from this address", limits.newTablesPerHour, 3600);
    this.#wrongCodes = new RateLimiter("wrong codes from this address", limits.wrongCodesPerMinute, 60);
    this.#rejoins = new RateLimiter("returns to this table", limits.rejoinsPerMinute, 60);
  }

  request(request: Request, response: Response): void {
    const address = addressOf(request, this.#settings);
    this.#requests.check(address, response);
    this.#requests.use(address);
  }

  /** Once the wrong codes are used up, right ones are refused too, or guessing could go on. */
  requestWithCode(request: Request, response: Response): void {
    this.request(request, response);
    this.#wrongCodes.check(addressOf(request, this.#settings), response);
  }

  /** As `requestWithCode`, but someone whom the table knows is never refused for what others did. */
  async stepOfJoin(request: Request, response: Response, code: string, token: unknown): Promise<void> {
    const address = addressOf(request, this.#settings);
    if (this.#requests.isUsedUp(address) || this.#wrongCodes.isUsedUp(address)) {
      const name = typeof token === "string" ? await this.#nameAt(code, token) : undefined;
      if (name !== undefined) {
        this.#rejoins.check(`${code} ${name}`, response);
        return this.#rejoins.use(`${code} ${name}`);
      }
      // Clients need not show a token to look a table up, and this address knows the code already.
      if (request.method === "GET" && this.#joined.has(`${address} ${code}`)) return;
    }
    this.requestWithCode(request, response);
  }

  /** It counts while it is being opened, so that a burst cannot pass the limit, but not if it is refused. */
  async newTable<Table>(request: Request, response: Response, open: () => Promise<Table>): Promise<Table> {
    const address = addressOf(request, this.#settings);
    this.request(request, response);
    this.#newTables.check(address, response);
    this.#newTables.use(address);
    try {
      return await open();
    } catch (error) {
      this.#newTables.use(address, -1);
      throw error;
    }
  }

  noteWrongCode(request: Request): void {
    this.#wrongCodes.use(addressOf(request, this.#settings));
  }

  noteHistory(request: Request, rounds: number): void {
    this.#requests.use(addressOf(request, this.#settings), Math.floor(rounds / ROUNDS_PER_REQUEST));
  }

  noteJoin(request: Request, code: string): void {
    const key = `${addressOf(request, this.#settings)} ${code}`;
    this.#joined.delete(key);
    this.#joined.add(key);
    const [oldest = key] = this.#joined;
    if (this.#joined.size > this.#settings.limits.maxConnections) this.#joined.delete(oldest);
  }

  /** From the database, since another process may hold the table, or none. */
  async #nameAt(code: string, token: string): Promise<string | undefined> {
    const stored = CODE_PATTERN.test(code) ? await this.#store.find(code) : undefined;
    return stored && memberWith(restoreHostedTable(stored.save), token)?.name;
  }
}
