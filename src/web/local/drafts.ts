import { type Signal, signal } from "@preact/signals";

const PREFIX = "upcard:draft:";

const open = new Map<string, Signal<unknown>>();

/** Storage may be denied or full, or hold what this page cannot read. A draft then lasts until the next reload. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Something being set up and not yet sent or saved. It outlives its screen and a reload, but not its tab.
 * Set it to `undefined` to discard it. `parse` throws on anything that it does not understand.
 */
export function keptDraft<Value>(name: string, parse: (data: unknown) => Value): Signal<Value | undefined> {
  const known = open.get(name);
  if (known) return known as Signal<Value | undefined>;
  const key = PREFIX + name;
  const draft = signal(attempt(() => parse(JSON.parse(sessionStorage.getItem(key) ?? ""))));
  draft.subscribe((value) =>
    attempt(() =>
      value === undefined
        ? sessionStorage.removeItem(key)
        : sessionStorage.setItem(key, JSON.stringify(value)),
    ),
  );
  open.set(name, draft);
  return draft;
}

/** Forgets every draft that a reload would bring back. */
export function eraseDrafts(): void {
  attempt(() => {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  });
}
