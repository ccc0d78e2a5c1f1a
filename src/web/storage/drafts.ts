import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "upcard:draft:";
const VERSION = 1;
const storedSchema = v.object({ version: v.literal(VERSION), value: v.unknown() });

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
  const read = () => parse(v.parse(storedSchema, JSON.parse(sessionStorage.getItem(key) ?? "")).value);
  const draft = signal(attempt(read));
  draft.subscribe((value) =>
    attempt(() =>
      value === undefined
        ? sessionStorage.removeItem(key)
        : sessionStorage.setItem(key, JSON.stringify({ version: VERSION, value })),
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
