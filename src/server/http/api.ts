import { matchMaker } from "@colyseus/core";
import { type Request, type Response, Router } from "express";
import { read } from "../../core/schema.ts";
import {
  CODE_PATTERN,
  joinRequestSchema,
  openRequestSchema,
  PROTOCOL_VERSION,
} from "../../table/live/protocol.ts";
import { Refused } from "../../table/live/refusal.ts";
import { noSuchTable, unavailable } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import type { Tables } from "../tables.ts";
import { Allowance, addressOf } from "./visitors.ts";

const MOST_LISTED = 100;
/** A history is far more work than any other answer. */
const REQUESTS_PER_HISTORY = 10;

export function apiRoutes(tables: Tables, store: Store, settings: Settings): Router {
  const { limits } = settings;
  const requests = new Allowance(limits.requestsPerMinute, 60);
  const newTables = new Allowance(limits.newTablesPerHour, 3600);
  const wrongCodes = new Allowance(limits.wrongCodesPerMinute, 60);

  /** Gives the address, to count against. */
  function within(allowance: Allowance, what: string, request: Request, response: Response): string {
    const address = addressOf(request, settings);
    const seconds = allowance.secondsToWait(address);
    if (seconds === 0) return address;
    response.set("Retry-After", `${seconds}`);
    throw new Refused("limit", `Too many ${what} from this address. Try again in ${seconds} seconds.`);
  }

  /** Once the wrong codes are used up, right ones are refused too, or guessing could go on. */
  async function byCode<Found>(
    text: string,
    request: Request,
    response: Response,
    look: (code: string) => Promise<Found>,
  ): Promise<Found> {
    const address = within(wrongCodes, "wrong codes", request, response);
    const code = text.toUpperCase();
    try {
      if (!CODE_PATTERN.test(code)) throw noSuchTable();
      return await look(code);
    } catch (error) {
      if (error instanceof Refused && error.code === "not-found") wrongCodes.use(address);
      throw error;
    }
  }

  async function history(code: string): Promise<object> {
    const found = await store.history(code);
    if (!found) throw noSuchTable();
    // A table let go at a stop has a shoe still to reveal, which it does once it has stood empty.
    if (found.shoes?.at(-1)?.seed === null) await tables.find(code).catch(() => {});
    return found;
  }

  return Router()
    .use(["/api", "/matchmake"], (request, response, next) => {
      requests.use(within(requests, "requests", request, response));
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/api/tables", async (_request, response) => {
      response.json({ protocol: PROTOCOL_VERSION, tables: await store.listed(MOST_LISTED) });
    })
    .post("/api/tables", async (request, response) => {
      const address = within(newTables, "new tables", request, response);
      const wanted = read(openRequestSchema, request.body, "the new table");
      newTables.use(address);
      response.status(201).json(await tables.open(wanted));
    })
    .get("/api/tables/:code", async (request, response) => {
      response.json(await byCode(request.params.code, request, response, (code) => tables.find(code)));
    })
    .get("/api/tables/:code/history", async (request, response) => {
      requests.use(addressOf(request, settings), REQUESTS_PER_HISTORY - 1);
      response.json(await byCode(request.params.code, request, response, history));
    })
    .post("/matchmake/joinById/:roomId", async (request, response) => {
      const { roomId } = request.params;
      const wanted = read(joinRequestSchema, request.body ?? {}, "the request to join");
      const found = await byCode(roomId.replace(/-\d+$/, ""), request, response, (code) => tables.find(code));
      // The table has moved or been rebuilt since the client asked where it was.
      if (found.roomId !== roomId || !matchMaker.getLocalRoomById(roomId)) throw unavailable();
      response.json(await matchMaker.joinById(roomId, wanted));
    })
    .use(["/api", "/matchmake"], () => {
      throw new Refused("not-found", "There is no such route.");
    });
}
