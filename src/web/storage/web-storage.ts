import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { dismiss, notify } from "../platform/notices.ts";

const PREFIX = "upcard:";

const parsers = new Map<string, (data: unknown) => unknown>();

/** Throws if the `StorageItem` of that name could not read the data. An unopened item checks it on opening. */
export const checkEntry = (name: string, data: unknown): void => void parsers.get(name)?.(data);

/** The text of each of the app's entries in `localStorage`, by name. */
export const storedEntries = (): Record<string, string> =>
  Object.fromEntries(
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]),
  );

/** An item that is open finds its entry gone when it next reads. */
export const removeEntry = (name: string): void =>
  ignoringErrors(() => localStorage.removeItem(PREFIX + name));

export function replaceEntries(entries: Readonly<Record<string, string>>): void {
  eraseDrafts();
  for (const name of Object.keys(storedEntries())) localStorage.removeItem(PREFIX + name);
  for (const [name, text] of Object.entries(entries)) localStorage.setItem(PREFIX + name, text);
}

const otherTabs = new BroadcastChannel("upcard-data");
otherTabs.onmessage = () => {
  eraseDrafts();
  location.reload();
};

/** Call this after an import or an erasure, which makes everything that another tab holds in memory stale. */
export const reloadOtherTabs = (): void => otherTabs.postMessage(null);

/**
 * One JSON value in `localStorage`. A stored value that cannot be read is never overwritten: the item stops saving
 * until the player agrees to set the damaged value aside.
 */
export class StorageItem<Value> {
  readonly #key: string;
  readonly #parse: (data: unknown) => Value;
  /** The text that was last read or written here. */
  #known: string | null = null;
  #damaged = false;
  #unsaved: unknown;

  /** `parse` throws on anything that it does not understand. */
  constructor(name: string, parse: (data: unknown) => Value) {
    this.#key = PREFIX + name;
    this.#parse = parse;
    parsers.set(name, parse);
  }

  /** Returns the stored value if it differs from the one last read or written here, as when another tab changed it. */
  readIfChanged(ifRemoved?: () => Value): Value | undefined {
    const text = this.#attempt(() => localStorage.getItem(this.#key));
    if (text === undefined || text === this.#known) return undefined;
    this.#known = text;
    this.#damaged = false;
    if (text === null) return ifRemoved?.();
    try {
      return this.#parse(JSON.parse(text));
    } catch {
      this.#damaged = true;
      notify({
        id: this.#key,
        words: (t) => t.storage.damaged,
        action: { words: (t) => t.storage.setAside, run: this.#setAside },
      });
      return undefined;
    }
  }

  write(data: unknown): void {
    this.#unsaved = data;
    if (this.#damaged) return;
    this.#attempt(() => {
      const text = JSON.stringify(data);
      localStorage.setItem(this.#key, text);
      this.#known = text;
    });
  }

  /** Listens for other tabs' changes. `removed` is true even if the entry was then rewritten, as by an import. */
  onChange(listener: (removed: boolean) => void): void {
    addEventListener(
      "storage",
      ({ key, newValue }) => (key ?? this.#key) === this.#key && listener(newValue === null),
    );
  }

  readonly #setAside = (): void => {
    this.#attempt(() => {
      localStorage.setItem(`${this.#key}:set-aside:${Date.now()}`, this.#known ?? "");
      localStorage.removeItem(this.#key);
      this.#known = null;
      this.#damaged = false;
      dismiss(this.#key);
      if (this.#unsaved) this.write(this.#unsaved);
    });
  };

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      notify({ id: "storage", words: (t) => t.storage.unavailable });
      return undefined;
    }
  }
}

const DRAFT_PREFIX = "upcard:draft:";
const DRAFT_VERSION = 1;
const draftSchema = v.object({ version: v.literal(DRAFT_VERSION), value: v.unknown() });

const drafts = new Map<string, Signal<unknown>>();

/** Storage may be denied or full, or hold something unreadable. A draft then lasts only until the next reload. */
function ignoringErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Holds input that has not been sent or saved yet, in `sessionStorage`. A draft outlives its screen and a reload, but
 * not its tab. Set it to `undefined` to discard it. `parse` must throw on anything that it does not understand.
 */
export function sessionDraft<Value>(
  name: string,
  parse: (data: unknown) => Value,
): Signal<Value | undefined> {
  const known = drafts.get(name);
  if (known) return known as Signal<Value | undefined>;
  const key = DRAFT_PREFIX + name;
  const read = () => parse(v.parse(draftSchema, JSON.parse(sessionStorage.getItem(key) ?? "")).value);
  const draft = signal(ignoringErrors(read));
  draft.subscribe((value) =>
    ignoringErrors(() =>
      value === undefined
        ? sessionStorage.removeItem(key)
        : sessionStorage.setItem(key, JSON.stringify({ version: DRAFT_VERSION, value })),
    ),
  );
  drafts.set(name, draft);
  return draft;
}

/** Forgets every draft that a reload would bring back. */
function eraseDrafts(): void {
  ignoringErrors(() => {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(DRAFT_PREFIX)) sessionStorage.removeItem(key);
  });
}
