import { signal } from "@preact/signals";

export interface Notice {
  /** A notice is shown once a visit, however often its cause recurs. */
  readonly id: string;
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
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
