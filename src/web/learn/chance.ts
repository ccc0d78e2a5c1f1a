import { at } from "../../util/data.ts";

/** Practice needs variety, not the table's provable shuffle. */
export const anyOf = <Item>(items: readonly Item[]): Item =>
  at(items, Math.floor(Math.random() * items.length));

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}
