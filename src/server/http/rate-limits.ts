import type { Request, Response } from "express";
import { UpcardError } from "../../core/errors.ts";
import { CODE_PATTERN } from "../../table/live/protocol.ts";
import { memberWithToken } from "../actor/members.ts";
import { restoreActorState } from "../actor/state.ts";
import { clientAddressOf } from "../common/clients.ts";
import type { ServerSettings } from "../common/settings.ts";
import type { Store } from "../store/store.ts";

/** A fixed-window rate limiter: it counts uses by key, and forgets them all when the window ends. */
class RateLimiter {
  readonly #used = new Map<string, number>();
  readonly #what: string;
  readonly #most: number;
  readonly #windowMs: number;
  #windowEnd = 0;

  /** `what` completes "Too many …". */
  constructor(what: string, most: number, windowSeconds: number) {
    this.#what = what;
    this.#most = most;
    this.#windowMs = windowSeconds * 1000;
  }

  isUsedUp(key: string): boolean {
    const now = Date.now();
    if (now >= this.#windowEnd) {
      this.#used.clear();
      this.#windowEnd = now + this.#windowMs;
    }
    return (this.#used.get(key) ?? 0) >= this.#most;
  }

  /** Sets Retry-After and throws a refusal if the key has no uses left. */
  check(key: string, response: Response): void {
    if (!this.isUsedUp(key)) return;
    const seconds = Math.ceil((this.#windowEnd - Date.now()) / 1000);
    response.set("Retry-After", `${seconds}`);
    throw new UpcardError("limit", `Too many ${this.#what}. Try again in ${seconds} seconds.`);
  }

  /** Checks the limit, and counts one use. */
  take(key: string, response: Response): void {
    this.check(key, response);
    this.add(key);
  }

  /** A negative amount gives uses back. */
  add(key: string, amount = 1): void {
    this.#used.set(key, Math.max(0, (this.#used.get(key) ?? 0) + amount));
  }
}

/** A history of this many rounds is about the work of one more request. */
const ROUNDS_PER_REQUEST = 50;

/** The rate limits on each address, and the exemption for a member who is returning to a table. */
export class RateLimits {
  readonly #settings: ServerSettings;
  readonly #store: Pick<Store, "find">;
  readonly #requests: RateLimiter;
  readonly #newTables: RateLimiter;
  readonly #wrongCodes: RateLimiter;
  readonly #rejoins: RateLimiter;
  /** "ADDRESS CODE" for each recent join, oldest first. */
  readonly #joined = new Set<string>();

  constructor(settings: ServerSettings, store: Pick<Store, "find">) {
    const { limits } = settings;
    this.#settings = settings;
    this.#store = store;
    this.#requests = new RateLimiter("requests from this address", limits.requestsPerMinute, 60);
    this.#newTables = new RateLimiter("new tables from this address", limits.newTablesPerHour, 3600);
    this.#wrongCodes = new RateLimiter("wrong codes from this address", limits.wrongCodesPerMinute, 60);
    this.#rejoins = new RateLimiter("returns to this table", limits.rejoinsPerMinute, 60);
  }

  checkRequest(request: Request, response: Response): void {
    this.#requests.take(this.#addressOf(request), response);
  }

  /** Once an address has used up its wrong codes, right codes are refused too, or it could go on guessing. */
  checkRequestWithCode(request: Request, response: Response): void {
    this.checkRequest(request, response);
    this.#wrongCodes.check(this.#addressOf(request), response);
  }

  /** Like `checkRequestWithCode`, but a member of the table is never refused for what others at the address did. */
  async checkJoin(request: Request, response: Response, code: string, token: unknown): Promise<void> {
    const address = this.#addressOf(request);
    if (this.#requests.isUsedUp(address) || this.#wrongCodes.isUsedUp(address)) {
      const name = typeof token === "string" ? await this.#memberName(code, token) : undefined;
      if (name !== undefined) return this.#rejoins.take(`${code} ${name}`, response);
      // A client need not send its token to look a table up, and this address knows the code already.
      if (request.method === "GET" && this.#joined.has(`${address} ${code}`)) return;
    }
    this.checkRequestWithCode(request, response);
  }

  /** A table counts while `open` runs, so that a burst cannot pass the limit. It is given back if `open` fails. */
  async withNewTable<Opened>(
    request: Request,
    response: Response,
    open: () => Promise<Opened>,
  ): Promise<Opened> {
    const address = this.#addressOf(request);
    this.checkRequest(request, response);
    this.#newTables.take(address, response);
    try {
      return await open();
    } catch (error) {
      this.#newTables.add(address, -1);
      throw error;
    }
  }

  /** Runs a look-up by table code. If it finds nothing, that is refused and counts as a wrong code. */
  async withCode<Found>(
    request: Request,
    code: string,
    find: () => Promise<Found | undefined>,
  ): Promise<Found> {
    const found = CODE_PATTERN.test(code) ? await find() : undefined;
    if (found) return found;
    this.#wrongCodes.add(this.#addressOf(request));
    throw new UpcardError("not-found", "No table has that code.");
  }

  countHistory(request: Request, rounds: number): void {
    this.countExtra(request, rounds / ROUNDS_PER_REQUEST);
  }

  /** Counts a request that did the work of several. */
  countExtra(request: Request, requests: number): void {
    this.#requests.add(this.#addressOf(request), Math.floor(requests));
  }

  rememberJoin(request: Request, code: string): void {
    const key = `${this.#addressOf(request)} ${code}`;
    this.#joined.delete(key);
    this.#joined.add(key);
    const [oldest = key] = this.#joined;
    if (this.#joined.size > this.#settings.limits.maxConnections) this.#joined.delete(oldest);
  }

  #addressOf(request: Request): string {
    return clientAddressOf(request, this.#settings);
  }

  /** Reads the database, since the table may be in another process, or in none. */
  async #memberName(code: string, token: string): Promise<string | undefined> {
    const stored = CODE_PATTERN.test(code) ? await this.#store.find(code) : undefined;
    return stored && memberWithToken(restoreActorState(stored.save), token)?.name;
  }
}
