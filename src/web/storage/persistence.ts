import { dismiss, notify } from "../platform/notices.ts";
import { href } from "../platform/router.ts";
import { StorageItem } from "./web-storage.ts";

let answer: Promise<boolean> | undefined;

async function request(): Promise<boolean> {
  // Plain HTTP has no storage manager.
  return (await navigator.storage?.persist?.()) ?? false;
}

/** Asks the browser, once a visit, never to evict the app's storage. Resolves to true if it agrees. */
export function askToPersist(): Promise<boolean> {
  answer ??= request().catch(() => false);
  return answer;
}

export const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/**
 * Safari, and every browser on an iPhone, erases a site's data after seven days of use without a visit to it. There is
 * no feature test for this.
 */
const erasesUnusedSites = (): boolean =>
  /^(?!.*(Chrome|Chromium|Android)).*AppleWebKit/.test(navigator.userAgent) && !isInstalled();

const NOTICE = "storage-warning";
const warning = new StorageItem(NOTICE, (data) => data === true);
let warned = false;

/** Call this once the player has data to lose. If the browser is likely to erase it, the player is warned, once. */
export function protectStorage(): void {
  void askToPersist();
  if (warned || !erasesUnusedSites()) return;
  warned = true;
  if (warning.readIfChanged()) return;
  warning.write(true);
  const showAdvice = (): void => {
    dismiss(NOTICE);
    location.assign(href("review", "data"));
  };
  notify({
    id: NOTICE,
    words: (t) => t.storage.safariErases,
    action: { words: (t) => t.storage.seeHow, run: showAdvice },
  });
}
