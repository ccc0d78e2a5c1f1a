import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import type { Logger } from "pino";
import * as v from "valibot";
import { UpcardError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { joinRequestSchema, openRequestSchema, PROTOCOL_VERSION } from "../../table/live/protocol.ts";
import { unavailable } from "../common/errors.ts";
import type { ServerSettings } from "../common/settings.ts";
import type { HealthProblem, Peers, TableRegistry } from "../rooms/registry.ts";
import type { Store } from "../store/store.ts";
import { sendStatus } from "./app.ts";
import { RateLimits } from "./rate-limits.ts";
import { createRecordRoutes } from "./records.ts";

const MOST_LISTED = 100;
const API_PATHS = ["/api", "/matchmake"];

const SHOE_NUMBER = "Expected a shoe's number, from 1";
const shoeSchema = v.pipe(v.string(SHOE_NUMBER), v.regex(/^[1-9]\d{0,8}$/, SHOE_NUMBER), v.transform(Number));
const shoeRangeSchema = v.partial(v.object({ from: shoeSchema, to: shoeSchema }));

interface RouteServices {
  readonly registry: TableRegistry;
  readonly store: Store;
  readonly peers: Peers;
  readonly settings: ServerSettings;
  readonly log: Logger;
}

/** Every HTTP route of the server. Any other GET is answered from the built web table's files. */
export function createRoutes({ registry, store, peers, settings, log }: RouteServices): Router {
  const limits = new RateLimits(settings, store);
  const checkDatabase = databaseCheck(store, log);
  const router = Router();

  // Answers 200 while tables can be played on this process.
  router.get("/healthz", async (_request, response) => {
    const problem = (await checkDatabase()) ?? peers.healthProblem();
    sendStatus(response, !problem || problem.canServe ? 200 : 503, problem?.message);
  });

  // The built file of this name says false, which is how the page recognises a static host.
  router.get("/host.json", (_request, response) => {
    response.set("Cache-Control", "no-cache").json({ liveTables: true });
  });

  router.use(API_PATHS, (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });

  router.get("/api/tables", async (request, response) => {
    limits.checkRequest(request, response);
    response.json({ protocol: PROTOCOL_VERSION, tables: await store.listed(MOST_LISTED) });
  });

  router.post("/api/tables", async (request, response) => {
    const open = () => registry.open(validate(openRequestSchema, request.body, "the new table"));
    response.status(201).json(await limits.withNewTable(request, response, open));
  });

  router.get("/api/tables/:code", async (request, response) => {
    const code = request.params.code.toUpperCase();
    await limits.checkJoin(request, response, code, request.get("Upcard-Token"));
    response.json(await limits.withCode(request, code, () => registry.locate(code)));
  });

  router.get("/api/tables/:code/history", async (request, response) => {
    const code = request.params.code.toUpperCase();
    limits.checkRequestWithCode(request, response);
    const shoes = validate(shoeRangeSchema, { ...request.query }, "the query");
    const history = await limits.withCode(request, code, () => store.history(code, shoes));
    // A table released at a shutdown has not revealed its last shoe. Waking it lets it go idle, and reveal that.
    if (history.shoes?.at(-1)?.seed === null) await registry.locate(code).catch(() => {});
    limits.countHistory(request, history.rounds.length);
    response.json(history);
  });

  router.use(createRecordRoutes(store, limits));

  // Colyseus's client asks this for a seat reservation, and then opens its WebSocket.
  router.post("/matchmake/joinById/:roomId", async (request, response) => {
    const { roomId } = request.params;
    const code = roomId.replace(/-\d+$/, "").toUpperCase();
    await limits.checkJoin(request, response, code, request.body?.token);
    const joinRequest = validate(joinRequestSchema, request.body ?? {}, "the request to join");
    const location = await limits.withCode(request, code, () => registry.locate(code));
    limits.rememberJoin(request, code);
    // The table may have moved or been rebuilt since the client asked where it was.
    if (location.roomId !== roomId || !matchMaker.getLocalRoomById(roomId)) throw unavailable();
    response.json(await matchMaker.joinById(roomId, joinRequest));
  });

  router.use(API_PATHS, (request, response) => {
    limits.checkRequest(request, response);
    throw new UpcardError("not-found", "There is no such route.");
  });

  return router;
}

/** Anyone may ask for /healthz, so the cause of a failure goes only to the log, and only when the failure begins. */
function databaseCheck(store: Store, log: Logger): () => Promise<HealthProblem | undefined> {
  let wasFailing = false;
  return async () => {
    try {
      await store.ping();
      if (wasFailing) log.info("database is working again");
      wasFailing = false;
      return undefined;
    } catch (error) {
      if (!wasFailing) log.error({ err: error }, "database fails its health check");
      wasFailing = true;
      return { message: "The database cannot be reached, or takes no writes.", canServe: false };
    }
  };
}
