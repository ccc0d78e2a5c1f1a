import { signal } from "@preact/signals";
import { afterPaint } from "./background.ts";
import { route } from "./router.ts";

const HANDOVER_MS = 3000;
const QUIET_MS = 500;

const atHome = (): boolean => route.peek()[0] === "";

/** Resolves once no request of the page's has ended for a while. */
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
 * A new release deletes the old one's files as it takes over, and an open page may still need them. So it
 * waits until the only page is at the home screen, where a reload loses nothing.
 */
function updateAtHome(registration: ServiceWorkerRegistration): void {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;

  async function takeOver(): Promise<void> {
    if (!atHome()) return;
    if (outdated) return location.reload();
    if (!controlled || !registration.waiting) return;
    // The home screen has requests of its own. One that meets the old worker as it stops starts it again, and
    // Chromium then puts the handover off until it next idles, which may be in the middle of a round.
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

/** Stores the whole app once the first screen is painted. Browsers allow it only on HTTPS and localhost. */
export function keepOffline(): void {
  if (!navigator.serviceWorker || !navigator.locks) return;
  countThisTab();
  if (document.readyState === "complete") afterPaint(register);
  else addEventListener("load", () => afterPaint(register));
}

/** Locks are shared by a whole origin, which may serve several copies of the app. */
const LOCK = `upcard:tab:${new URL(".", location.href).pathname}`;

/** The browser lets go of the lock when the tab closes, however it closes. */
export function countThisTab(): void {
  navigator.locks.request(LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

export async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === LOCK).length === 1;
}

/** Who serves the page: `upcard serve`, a host of files alone, or nobody within reach. Unset until first asked. */
export const hosting = signal<"server" | "static" | "unreachable" | undefined>(undefined);

/** Every host has this file, so asking logs no error. Only our server says yes in it; offline, it is empty. */
export async function probeServer(): Promise<void> {
  const answer = await fetch("host.json")
    .then((response) => response.json())
    .catch(() => undefined);
  if (typeof answer?.liveTables !== "boolean") hosting.value = "unreachable";
  else hosting.value = answer.liveTables ? "server" : "static";
}
