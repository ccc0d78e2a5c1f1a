import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { dismiss, notify } from "../platform/notices.ts";

const PREFIX = "upcard:";

const parsers = new Map<string, (data: unknown) => unknown>();

/** Throws if the slot of that name could not read the data. A slot not yet opened checks it when it is. */
export const checkEntry = (name: string, data: unknown): void => void parsers.get(name)?.(data);

/** The text of each of the app's entries, by its name. */
export const storedEntries = (): Record<string, string> =>
  Object.fromEntries(
    Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]),
  );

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

/** After an import or an erasure, nothing that a tab remembers is true, its language included. */
export const reloadOtherTabs = (): void => otherTabs.postMessage(null);

/**
 * One JSON value in the browser's storage. What cannot be read is never written over: the slot stops saving
 * until the player has it set aside.
 */
export class StorageItem<Value> {
  readonly #key: string;
  readonly #parse: (data: unknown) => Value;
  #known: string | null = null;
  #damaged = false;
  #unsaved: unknown;

  /** `parse` throws on anything that it does not understand. */
  constructor(name: string, parse: (data: unknown) => Value) {
    this.#key = PREFIX + name;
    this.#parse = parse;
    parsers.set(name, parse);
  }

  /** The stored value, if it is not the one last read or written here. Another tab may have changed it. */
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

  /** `removed` even if the entry has since been written again, as in an import. */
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
export function sessionDraft<Value>(
  name: string,
  parse: (data: unknown) => Value,
): Signal<Value | undefined> {
  const known = open.get(name);
  if (known) return known as Signal<Value | undefined>;
  const key = DRAFT_PREFIX + name;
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
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(DRAFT_PREFIX)) sessionStorage.removeItem(key);
  });
}
