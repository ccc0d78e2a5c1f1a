import { signal } from "@preact/signals";
import { reviewText } from "../i18n/review.ts";
import { stepLine, stepRemark } from "../play/felt/commentary.ts";
import type { TableConnection } from "../play/state/connection.ts";
import { staticConnection } from "../play/state/connection.ts";
import { firstFrame, nextFrame } from "../play/state/display.ts";
import { bookOf, type JournalEntry } from "../storage/journal/records.ts";

const words = reviewText.replay;

/** What the felt needs to show a past round. Each moment has a `line`, which the felt announces, or a `remark`, or both. */
export function stage(entry: JournalEntry) {
  const { record, player, where } = entry;
  const book = bookOf(entry);
  const isYou = (name: string): boolean => where !== "shared-device" && name === player;
  let frame = firstFrame(book, record);
  const moments = [{ frame, line: "", remark: words.bets }];
  for (const step of record.steps) {
    const before = frame;
    frame = nextFrame(before, step);
    const remark = step.type === "void" ? words.void : stepRemark(frame);
    moments.push({ frame, line: stepLine(step, before, frame, isYou), remark });
  }
  const firstDecision = record.steps.findIndex(({ type }) => type === "move");
  const connection: TableConnection = {
    ...staticConnection(book, record),
    ...(where === "live" && { live: signal({ away: [], refusal: undefined }), controls: isYou }),
  };
  return {
    entry,
    book,
    connection,
    moments,
    opening: firstDecision < 0 ? record.steps.length : firstDecision,
  };
}
