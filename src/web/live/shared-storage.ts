import * as v from "valibot";
import { StorageItem } from "../storage/web-storage.ts";

/** A stored value that other tabs also write. It falls back on memory if the browser stores nothing. */
export class SharedStorageItem<Value> {
  readonly #item: StorageItem<Value>;
  #value: Value;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>, initial: NoInfer<Value>) {
    this.#item = new StorageItem(name, (data) => v.parse(schema, data));
    this.#value = initial;
  }

  read(): Value {
    this.#value = this.#item.readIfChanged() ?? this.#value;
    return this.#value;
  }

  write(value: Value): void {
    this.#value = value;
    this.#item.write(value);
  }
}
