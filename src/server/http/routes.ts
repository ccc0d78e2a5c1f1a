import { matchMaker } from "@colyseus/core";
import { type Request, Router } from "express";
import * as v from "valibot";
import { validate } from "../../core/schema.ts";
import type { History, ShoeRange } from "../../history/history.ts";
import {
  CODE_PATTERN,
  joinRequestSchema,
  openRequestSchema,
  PROTOCOL_VERSION,
  RefusalError,
} from "../../table/live/protocol.ts";
import type { Log } from "../common/log.ts";
import { noSuchTable, unavailable } from "../common/refusals.ts";
import type { Settings } from "../common/settings.ts";
import type { Peers, Tables, Trouble } from "../rooms/registry.ts";
import type { Store } from "../store/store.ts";
import { sendStatus } from "./app.ts";
import { RateLimits } from "./rate-limits.ts";

const MOST_LISTED = 100;

const SHOE_NUMBER = "Expected a shoe's number, from 1";
const shoeSchema = v.pipe(v.string(SHOE_NUMBER), v.regex(/^[1-9]\d{0,8}$/, SHOE_NUMBER), v.transform(Number));
const shoeRangeSchema = v.partial(v.object({ from: shoeSchema, to: shoeSchema }));

export function apiRoutes(tables: Tables, store: Store, settings: Settings): Router {
  const limits = new RateLimits(settings, store);

  async function byCode<Found>(request: Request, code: string, look: () => Promise<Found>): Promise<Found> {
    try {
      if (!CODE_PATTERN.test(code)) throw noSuchTable();
      return await look();
    } catch (error) {
      if (error instanceof RefusalError && error.code === "not-found") limits.noteWrongCode(request);
      throw error;
    }
  }

  async function history(code: string, shoes: Partial<ShoeRange>): Promise<History> {
    const found = await store.history(code, shoes);
    if (!found) throw noSuchTable();
    // A table let go at a stop has a shoe still to reveal, which it does once it has stood empty.
    if (found.shoes?.at(-1)?.seed === null) await tables.find(code).catch(() => {});
    return found;
  }

  return Router()
    .use(["/api", "/matchmake"], (_request, response, next) => {
      response.set("Cache-Control", "no-store");
      next();
    })
    .get("/api/tables", async (request, response) => {
      limits.request(request, response);
      response.json({ protocol: PROTOCOL_VERSION, tables: await store.listed(MOST_LISTED) });
    })
    .post("/api/tables", async (request, response) => {
      const open = () => tables.open(validate(openRequestSchema, request.body, "the new table"));
      response.status(201).json(await limits.newTable(request, response, open));
    })
    .get("/api/tables/:code", async (request, response) => {
      const code = request.params.code.toUpperCase();
      await limits.stepOfJoin(request, response, code, request.get("Upcard-Token"));
      response.json(await byCode(request, code, () => tables.find(code)));
    })
    .get("/api/tables/:code/history", async (request, response) => {
      const code = request.params.code.toUpperCase();
      limits.requestWithCode(request, response);
      const shoes = validate(shoeRangeSchema, { ...request.query }, "the query");
      const found = await byCode(request, code, () => history(code, shoes));
      limits.noteHistory(request, found.rounds.length);
      response.json(found);
    })
    .post("/matchmake/joinById/:roomId", async (request, response) => {
      const { roomId } = request.params;
      const code = roomId.replace(/-\d+$/, "").toUpperCase();
      await limits.stepOfJoin(request, response, code, request.body?.token);
      const wanted = validate(joinRequestSchema, request.body ?? {}, "the request to join");
      const found = await byCode(request, code, () => tables.find(code));
      limits.noteJoin(request, code);
      // The table has moved or been rebuilt since the client asked where it was.
      if (found.roomId !== roomId || !matchMaker.getLocalRoomById(roomId)) throw unavailable();
      response.json(await matchMaker.joinById(roomId, wanted));
    })
    .use(["/api", "/matchmake"], (request, response) => {
      limits.request(request, response);
      throw new RefusalError("not-found", "There is no such route.");
    });
}

const DATABASE_TROUBLE: Trouble = {
  message: "The database cannot be reached, or takes no writes.",
  canServe: false,
};

/** Answers 200 while tables can be played here. Anyone may ask, so the details of a fault go only to the log. */
export function healthRoute(store: Store, peers: Peers, log: Log): Router {
  let wasFailing = false;

  async function databaseTrouble(): Promise<Trouble | undefined> {
    try {
      await store.ping();
      if (wasFailing) log.info("database is working again");
      wasFailing = false;
      return undefined;
    } catch (error) {
      if (!wasFailing) log.error({ err: error }, "database fails its health check");
      wasFailing = true;
      return DATABASE_TROUBLE;
    }
  }

  return Router().get("/healthz", async (_request, response) => {
    const trouble = (await databaseTrouble()) ?? peers.trouble();
    sendStatus(response, !trouble || trouble.canServe ? 200 : 503, trouble?.message);
  });
}
