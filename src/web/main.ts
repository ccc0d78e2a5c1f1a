// The page's entry. The app's modules read their strings as they are evaluated, so the language is loaded first.
// index.html preloads the app meanwhile (see vite.config.ts). Keep this file's imports small: the language is not
// requested until they have all arrived.
import { loadLanguage } from "./i18n/language.ts";

/** The language chosen in Settings. `storage/preferences.ts` validates the entry later, and reports any damage. */
function storedLanguage(): string {
  try {
    return String(JSON.parse(localStorage.getItem("upcard:preferences") ?? "").language);
  } catch {
    return "auto";
  }
}

async function boot(): Promise<void> {
  document.documentElement.lang = await loadLanguage([storedLanguage(), ...navigator.languages]);
  const { start } = await import("./start.tsx");
  start();
}

boot().catch((error) => {
  document.body.textContent = "Upcard could not be loaded. Check the connection, and reload.";
  throw error;
});
