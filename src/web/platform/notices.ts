import { signal } from "@preact/signals";
import type { page } from "../../locales/en/page.ts";

export interface Notice {
  /** A notice is shown once a visit, however often its cause recurs. */
  readonly id: string;
  /** Worded when shown, since the language is itself read from storage, which may have a notice to give. */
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

/** Takes a notice down because its cause has gone. It may then be posted again. */
export function withdraw(id: string): void {
  posted.delete(id);
  dismiss(id);
}
