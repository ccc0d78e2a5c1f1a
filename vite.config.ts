import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const TABLE_SERVER = "http://127.0.0.1:2121";

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  base: "./",
  worker: { format: "es" },
  server: {
    // Live tables come from `upcard serve`, run beside this. The page's Host is kept, so that its origin is the server's own.
    proxy: {
      "^/(api|matchmake)/": { target: TABLE_SERVER },
      "^/[\\w-]+/[A-Z\\d]+-\\d+\\?": { target: TABLE_SERVER, ws: true },
    },
  },
  build: {
    outDir: fileURLToPath(new URL("dist/web", import.meta.url)),
    emptyOutDir: true,
    // The server's content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
  },
});
