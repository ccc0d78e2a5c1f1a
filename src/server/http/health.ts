import { Router } from "express";
import type { Store } from "../store/store.ts";
import { sendStatus } from "./errors.ts";

export const healthRoute = (store: Store): Router =>
  Router().get("/healthz", async (_request, response) =>
    sendStatus(
      response,
      await store.ping().then(
        () => 200,
        () => 503,
      ),
    ),
  );
