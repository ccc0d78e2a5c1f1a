import { signal } from "@preact/signals";
import { afterPaint } from "./background.ts";
import { route } from "./router.ts";

/** What serves the page: `upcard serve`, a static host, or nothing within reach. Unset until `probeServer` runs. */
export const hosting = signal<"server" | "static" | "unreachable" | undefined>(undefined);

/** Every host has `host.json`, so the request logs no error. Offline, the service worker answers with `{}`. */
export async function probeServer(): Promise<void> {
  const answer = await fetch("host.json")
    .then((response) => response.json())
    .catch(() => undefined);
  if (typeof answer?.liveTables !== "boolean") hosting.value = "unreachable";
  else hosting.value = answer.liveTables ? "server" : "static";
}

const HANDOVER_MS = 3000;
const QUIET_MS = 500;

const atHome = (): boolean => route.peek()[0] === "";

/** Locks are shared by a whole origin, which may serve several copies of the app. */
const TAB_LOCK = `upcard:tab:${new URL(".", location.href).pathname}`;

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === TAB_LOCK).length === 1;
}

/** Resolves once none of the page's requests has finished for a while. */
function networkQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: number | undefined;
    const observer = new PerformanceObserver(waitAgain);
    function waitAgain(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        observer.disconnect();
        resolve();
      }, QUIET_MS);
    }
    observer.observe({ type: "resource" });
    afterPaint(waitAgain);
  });
}

/**
 * Lets a new release's service worker take over. It deletes the old release's files, which an open page may still need,
 * so this waits until the only tab is at the home screen, where a reload loses nothing.
 */
function updateAtHome(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;

  async function takeOver(): Promise<void> {
    if (!atHome()) return;
    if (outdated) return location.reload();
    if (!controlled || !registration.waiting) return;
    // The home screen makes requests of its own. A request that reaches the old worker as it stops restarts it, and
    // Chromium then delays the handover until the worker is next idle, which may be in the middle of a round.
    await networkQuiet();
    if (!(await isOnlyTab()) || !atHome()) return;
    // No round may start between the request and the reload.
    document.body.inert = true;
    setTimeout(() => (document.body.inert = false), HANDOVER_MS);
    registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  }

  const watchInstall = () => registration.installing?.addEventListener("statechange", takeOver);
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    void takeOver();
  });
  route.subscribe(takeOver);
  // A phone keeps the app open for weeks, and the browser looks for a release only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    void takeOver();
    registration.update().catch(() => {});
  });
}

async function register(): Promise<void> {
  // Private windows and test drivers may refuse. The app then works as it does on plain HTTP.
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => undefined);
  if (registration) updateAtHome(registration);
}

/** Caches the whole app once the first screen is painted. Browsers allow this only on HTTPS and localhost. */
export function keepOffline(): void {
  if (!navigator.serviceWorker || !navigator.locks) return;
  // Each tab holds a shared lock, which the browser releases however the tab closes.
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  if (document.readyState === "complete") afterPaint(register);
  else addEventListener("load", () => afterPaint(register));
}
