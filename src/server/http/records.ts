import { type Request, type Response, Router } from "express";
import * as v from "valibot";
import { UpcardError } from "../../core/errors.ts";
import { validate } from "../../core/schema.ts";
import { seatsRequestSchema } from "../../table/live/protocol.ts";
import { nextRoundNumber } from "../../table/state.ts";
import { memberWithToken } from "../actor/members.ts";
import { seatSummaryOf } from "../actor/seat-summary.ts";
import { type ActorState, firstRoundTonight, restoreActorState } from "../actor/state.ts";
import type { Store } from "../store/store.ts";
import type { RateLimits } from "./rate-limits.ts";

/** Summing this many rounds of the ledger is about the work of one more request. */
const SUMMED_ROUNDS_PER_REQUEST = 500;

const ROUND_NUMBER = "Expected a round's number, from 1";
const pageSchema = v.object({
  before: v.optional(
    v.pipe(v.string(ROUND_NUMBER), v.regex(/^[1-9]\d{0,8}$/, ROUND_NUMBER), v.transform(Number)),
  ),
});

/** The routes that are answered from the database alone, and so wake no table. */
export function createRecordRoutes(store: Store, limits: RateLimits): Router {
  const router = Router();

  async function stateOf(request: Request, response: Response, code: string): Promise<ActorState> {
    limits.checkRequestWithCode(request, response);
    const { save } = await limits.withCode(request, code, () => store.find(code));
    return restoreActorState(save);
  }

  // A wrong code and a wrong token get the same answer, so this is no way to guess codes, and counts none as wrong.
  router.post("/api/seats", async (request, response) => {
    limits.checkRequest(request, response);
    const claims = validate(seatsRequestSchema, request.body, "the request for seats").seats;
    limits.countExtra(request, Math.max(0, claims.length - 1));
    const seats = [];
    for (const claim of claims) seats.push(seatSummaryOf(await store.find(claim.code.toUpperCase()), claim));
    response.json({ seats });
  });

  router.get("/api/tables/:code/rounds", async (request, response) => {
    const code = request.params.code.toUpperCase();
    limits.checkRequestWithCode(request, response);
    const { before } = validate(pageSchema, { ...request.query }, "the query");
    response.json({ rounds: await limits.withCode(request, code, () => store.rounds(code, before)) });
  });

  router.get("/api/tables/:code/standings", async (request, response) => {
    const code = request.params.code.toUpperCase();
    const state = await stateOf(request, response, code);
    limits.countExtra(request, nextRoundNumber(state.live.table) / SUMMED_ROUNDS_PER_REQUEST);
    response.json(await store.standings(code, firstRoundTonight(state, Date.now())));
  });

  router.get("/api/tables/:code/members", async (request, response) => {
    const state = await stateOf(request, response, request.params.code.toUpperCase());
    const asker = memberWithToken(state, request.get("Upcard-Token") ?? "");
    if (asker?.name !== state.host) throw new UpcardError("not-host", "Only the host can do that.");
    response.json({ members: state.members.map(({ name, removed }) => ({ name, removed })) });
  });

  return router;
}
