import { dismiss, notify } from "../ui/notice-board.ts";

const PREFIX = "upcard:";

/**
 * One JSON value in the browser's storage. What cannot be read is never written over: the slot stops saving
 * until the player has it set aside.
 */
export class Slot<Value> {
  readonly #key: string;
  readonly #parse: (data: unknown) => Value;
  #known: string | null = null;
  #damaged = false;
  #unsaved: unknown;

  /** `parse` throws on anything that it does not understand. */
  constructor(name: string, parse: (data: unknown) => Value) {
    this.#key = PREFIX + name;
    this.#parse = parse;
  }

  /** The stored value, if it is not the one last read or written here. Another tab may have changed it. */
  readNews(): Value | undefined {
    const text = this.#attempt(() => localStorage.getItem(this.#key));
    if (text === undefined || text === this.#known) return undefined;
    this.#known = text;
    this.#damaged = false;
    if (text === null) return undefined;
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

  onNews(listener: () => void): void {
    addEventListener("storage", (event) => event.key === this.#key && listener());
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
