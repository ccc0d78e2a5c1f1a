import { Router } from "express";
import type { Log } from "../common/log.ts";
import type { Peers, Trouble } from "../rooms/peers.ts";
import type { Store } from "../store/store.ts";
import { sendStatus } from "./errors.ts";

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
