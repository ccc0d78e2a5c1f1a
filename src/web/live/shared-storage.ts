import * as v from "valibot";
import { StorageItem } from "../storage/web-storage.ts";

/** A slot that other tabs write to as well, and that works from memory where the browser stores nothing. */
export class Stored<Value> {
  readonly #slot: StorageItem<Value>;
  #value: Value;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>, initial: NoInfer<Value>) {
    this.#slot = new StorageItem(name, (data) => v.parse(schema, data));
    this.#value = initial;
  }

  read(): Value {
    this.#value = this.#slot.readIfChanged() ?? this.#value;
    return this.#value;
  }

  write(value: Value): void {
    this.#value = value;
    this.#slot.write(value);
  }
}
