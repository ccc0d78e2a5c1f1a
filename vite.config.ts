import { fileURLToPath } from "node:url";
import { defineConfig, type HtmlTagDescriptor, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { assemblyScript } from "./scripts/lib/assemblyscript.mjs";

const TABLE_SERVER = "http://127.0.0.1:2121";
const BACKGROUND = "#0a1712";

const installable = VitePWA({
  // src/web/platform/offline.ts registers the worker, and chooses when a new one takes over.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Upcard",
    short_name: "Upcard",
    description:
      "Blackjack, Caribbean 21, Seven and a Half, Siete y Media, Spanish 21 and Free Bet. Play chips only, no ads, no tracking.",
    categories: ["games", "education"],
    theme_color: BACKGROUND,
    background_color: BACKGROUND,
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*"],
    // The plugin adds the manifest itself, and the system keeps its own copy of the icon that it installs.
    globIgnores: ["host.json", "manifest.webmanifest", "icon-*.png"],
    ignoreURLParametersMatching: [/./],
    // Routes live in the hash, so every other path is the server's.
    navigateFallback: null,
    // It would also delete the files of a copy that is served from a path below this one.
    cleanupOutdatedCaches: false,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    runtimeCaching: [
      {
        urlPattern: ({ url }) => url.href === new URL("host.json", location.href).href,
        handler: "NetworkOnly",
        options: { plugins: [{ handlerDidError: async () => new Response("{}") }] },
      },
    ],
  },
});

/** main.ts imports the app only once it has the language. This has the browser fetch the app meanwhile. */
const preloadApp: Plugin = {
  name: "preload-app",
  transformIndexHtml(html, { bundle }) {
    const chunks = Object.values(bundle ?? {}).filter((file) => file.type === "chunk");
    const app = chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.endsWith("/web/start.tsx")));
    const files = app.flatMap((chunk) => [
      chunk.fileName,
      ...chunk.imports,
      ...(chunk.viteMetadata?.importedCss ?? []),
    ]);
    return files
      .filter((file) => !html.includes(file))
      .map((file): HtmlTagDescriptor => {
        const rel = file.endsWith(".css") ? "stylesheet" : "modulepreload";
        return { tag: "link", attrs: { rel, crossorigin: true, href: `./${file}` }, injectTo: "head" };
      });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  base: "./",
  plugins: [assemblyScript(), preloadApp, installable],
  worker: { format: "es", plugins: () => [assemblyScript()] },
  server: {
    // Live tables come from `upcard serve`, run beside this. The page's Host is kept, so that its origin is the server's own.
    proxy: {
      "^/(api/|matchmake/|host\\.json$)": { target: TABLE_SERVER },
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
