import { signal } from "@preact/signals";
import { nameOf } from "../../core/moves.ts";
import { boxAt, handAt, type Round, type Step } from "../../core/round.ts";
import { readOptions } from "../../table/setup.ts";
import { snapshotOf } from "../../table/snapshot.ts";
import { openTable } from "../../table/state.ts";
import { bookOf, type Entry } from "../journal/entry.ts";
import type { Connection } from "../table/connection.ts";
import { firstFrame, nextFrame } from "../table/frame.ts";
import { gameWords, t } from "../text/index.ts";
import { reviewText } from "../text/review.ts";

const words = reviewText.replay;

/** `round` is as it stood before the step. */
function stepText(round: Round, step: Step, { record, where }: Entry): string {
  const owner = (side: number | "bank"): string => {
    if (side === "bank") return record.banker ?? gameWords(round.book).bank;
    if (where !== "alone") return boxAt(round, handAt(round, side).box).player;
    return round.hands.length > 1 ? t.table.hand(side + 1) : t.common.you;
  };
  switch (step.type) {
    case "card":
    case "reveal":
      return `${owner("to" in step ? step.to : "bank")}: ${t.card(step.card, round.book.pack.name)}`;
    case "move": {
      const late = step.timedOut ? ` (${t.result.timedOut})` : "";
      return `${owner(step.by === "bank" ? "bank" : round.turn)}: ${t.moves[nameOf(step.move)]}${late}`;
    }
    case "hole":
      return `${owner("bank")}: ${t.table.faceDown}`;
    case "peek":
      return step.found ? t.status.peekFound : t.status.peekClear;
    case "reshuffle":
      return t.status.reshuffled;
    default:
      return words.void;
  }
}

/** What the felt needs to show a past round: a frame and a caption for each step, at a table that takes no moves. */
export function stage(entry: Entry) {
  const { record, player, where } = entry;
  const book = bookOf(entry);
  let frame = firstFrame(book, record);
  const moments = [{ frame, caption: words.bets }];
  for (const step of record.steps) {
    const caption = stepText(frame.round, step, entry);
    frame = nextFrame(frame, step);
    moments.push({ frame, caption });
  }
  const blank = snapshotOf(openTable(readOptions(book.id, { rules: book.rules })));
  const table = { ...blank, record, banker: record.banker };
  const ignore = (): void => undefined;
  const connection: Connection = {
    snapshot: signal(table),
    ...(where === "live" && { company: signal({ away: [], refusal: undefined }) }),
    controls: (name) => where !== "live" || name === player,
    bet: ignore,
    move: ignore,
    refill: ignore,
  };
  return { entry, book, table, connection, moments };
}
