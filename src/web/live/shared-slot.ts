import * as v from "valibot";
import { Slot } from "../storage/web-storage.ts";

/** A slot that other tabs write to as well, and that works from memory where the browser stores nothing. */
export class Stored<Value> {
  readonly #slot: Slot<Value>;
  #value: Value;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>, initial: NoInfer<Value>) {
    this.#slot = new Slot(name, (data) => v.parse(schema, data));
    this.#value = initial;
  }

  read(): Value {
    this.#value = this.#slot.readNews() ?? this.#value;
    return this.#value;
  }

  write(value: Value): void {
    this.#value = value;
    this.#slot.write(value);
  }
}
