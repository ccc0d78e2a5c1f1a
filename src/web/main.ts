// The page's entry. The app's modules read their strings as they are evaluated, so the language is loaded first.
// The app is not fetched any later for that: index.html preloads it (see vite.config.ts).
import { loadLanguage } from "./i18n/language.ts";
import { preferences } from "./storage/preferences.ts";

async function boot(): Promise<void> {
  document.documentElement.lang = await loadLanguage([preferences.peek().language, ...navigator.languages]);
  const { start } = await import("./start.tsx");
  start();
}

boot().catch((error) => {
  document.body.textContent = "Upcard could not be loaded. Check the connection, and reload.";
  throw error;
});
