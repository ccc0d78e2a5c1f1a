import { signal } from "@preact/signals";
import type { page } from "../../locales/en/page.ts";

interface Notice {
  /** A notice is shown once a visit, however often its cause recurs. */
  readonly id: string;
  /** Picks the text when the notice is shown, so that storage code can post one without loading a language. */
  words(text: typeof page): string;
  readonly action?: { words(text: typeof page): string; run(): void };
}

export const notices = signal<readonly Notice[]>([]);
const posted = new Set<string>();

export function notify(notice: Notice): void {
  if (posted.has(notice.id)) return;
  posted.add(notice.id);
  // Storage is first read while a screen renders, which must not change other components' state.
  queueMicrotask(() => (notices.value = [...notices.value, notice]));
}

export function dismiss(id: string): void {
  notices.value = notices.value.filter((notice) => notice.id !== id);
}

/** Takes a notice down because its cause has gone. Unlike a dismissed notice, it can then be posted again. */
export function withdraw(id: string): void {
  posted.delete(id);
  dismiss(id);
}
