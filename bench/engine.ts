import { createTable, type MoveName, type Table } from "upcard";
import { cpuSeconds, liveMegabytes } from "./lib/measure.ts";
import { report } from "./lib/report.ts";
import { besideYardstick } from "./lib/yardstick.ts";

const WARM_UP_ROUNDS = 100_000;
const TIMED_ROUNDS = 300_000;
const MEMORY_ROUNDS = 1_000_000;

/** Close to basic strategy, so that hands hit, double and split about as often as in real play. */
function choose(total: number, soft: boolean, upCard: number, moves: readonly MoveName[]): MoveName {
  if (moves.includes("decline")) return "decline";
  const weakDealer = upCard <= 6;
  if (moves.includes("split") && (soft || total === 16 || (weakDealer && total !== 10 && total !== 20))) {
    return "split";
  }
  if (moves.includes("double") && (total === 10 || total === 11) && upCard < total) return "double";
  return total < (soft ? 18 : weakDealer ? 12 : 17) ? "hit" : "stand";
}

function playRounds(table: Table, rounds: number): void {
  for (let played = 0; played < rounds; played++) {
    table.bet(10);
    while (table.moves.length > 0) {
      const { round } = table.view();
      if (!round?.turn?.hand) throw new Error("A move is due, but no hand is in turn.");
      const { hand, moves } = round.turn;
      table.play(choose(hand.total, hand.soft, round.dealer.total, moves));
    }
  }
}

const table = createTable("blackjack", { purse: 10_000_000 });
playRounds(table, WARM_UP_ROUNDS);
const speed = besideYardstick(() => TIMED_ROUNDS / cpuSeconds(() => playRounds(table, TIMED_ROUNDS)));

const heapBefore = liveMegabytes();
playRounds(table, MEMORY_ROUNDS);
const heapAfter = liveMegabytes();

report([
  { name: "Yardstick, rounds per CPU-second", value: speed.baseline },
  { name: "Engine, rounds per CPU-second", value: speed.rate },
  { name: "Engine ÷ yardstick", value: speed.ratio, atLeast: 0.005 },
  { name: "Live heap, MB", value: heapAfter },
  { name: "Growth over a million rounds, MB", value: heapAfter - heapBefore, atMost: 1 },
  // Reading the table last keeps it alive through the collections above.
  { name: "Rounds kept in the history", value: table.history().rounds.length },
]);
