import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import express, { type RequestHandler, Router } from "express";

/** Found from the package's root, so it is the same from the source, a bundle or an install. */
export function builtWebFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve("upcard/package.json")), "dist", "web");
}

/** Files under assets/ carry a hash in their name and never change; the rest are checked on each visit. */
export function webFiles(folder: string): RequestHandler {
  const assets = join(folder, "assets") + sep;
  const files = express.static(folder, {
    redirect: false,
    setHeaders(response, file) {
      const caching = file.startsWith(assets) ? "public, max-age=31536000, immutable" : "no-cache";
      response.setHeader("Cache-Control", caching);
    },
  });
  // The built file of this name says false, which is how the page knows a static host.
  return Router()
    .get("/host.json", (_request, response) => {
      response.set("Cache-Control", "no-cache").json({ liveTables: true });
    })
    .use(files);
}
