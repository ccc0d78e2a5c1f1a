import { readFileSync } from "node:fs";
import { UpcardError } from "../../src/index.ts";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** The `UpcardError` that `action` throws; `undefined` if it throws nothing. */
export function refusal(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof UpcardError) return error;
    throw error;
  }
}

export function playAll(table, moves) {
  for (const move of moves.split(" ")) table.play(move);
}

export function standToEnd(table) {
  while (table.moves.length > 0) table.timeOut();
}

export function eventsOf(table) {
  const events = [];
  table.subscribe((event) => events.push(event));
  return events;
}
