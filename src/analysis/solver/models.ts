import type { Rulebook } from "../../core/game.ts";
import { GameModel } from "./model.ts";

const KEPT_MODELS = 4;
const recent = new Map<string, GameModel>();

/** Compiling rules costs more than valuing most hands, so the last few are kept. No result is. */
export function modelFor(book: Rulebook): GameModel {
  const name = JSON.stringify([book.id, book.rules]);
  const model = recent.get(name) ?? new GameModel(book);
  recent.delete(name);
  recent.set(name, model);
  const [oldest = ""] = recent.keys();
  if (recent.size > KEPT_MODELS) recent.delete(oldest);
  return model;
}
