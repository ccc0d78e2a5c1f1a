import { createTable, type GameId } from "upcard";
import { solveGame, solveHand } from "upcard/analysis";
import { cpuSeconds, measureCommand, median } from "./lib/measure.ts";
import { type Figure, report } from "./lib/report.ts";
import { besideYardstick, yardstick } from "./lib/yardstick.ts";

const DECISIONS = 1500;

/** The work's CPU time, in millions of yardstick rounds. */
const cost = (seconds: () => number, runs: number): number =>
  1 / besideYardstick(() => 1 / seconds(), runs).ratio / 1e6;

/** `solveGame` compiles the rules afresh on every call, so only the JavaScript engine is warm. */
function warmGame(game: GameId, warmUps: number): number {
  for (let run = 0; run < warmUps; run++) solveGame(game);
  return cost(() => cpuSeconds(() => solveGame(game)), 9);
}

/** The median cost of a command as a whole process, and its peak memory. */
function wholeProcess(command: string, runs: number, atMost: { cost: number; megabytes: number }): Figure[] {
  const peaks: number[] = [];
  function seconds(): number {
    const run = measureCommand(command);
    peaks.push(run.megabytes);
    return run.seconds;
  }
  return [
    { name: `upcard ${command}, million yardstick rounds`, value: cost(seconds, runs), atMost: atMost.cost },
    { name: `upcard ${command}, peak MB`, value: Math.max(...peaks), atMost: atMost.megabytes },
  ];
}

/** Plays the solver's own advice through real shoes, valuing each decision from the cards seen since the shuffle. */
function decisionSeconds(game: GameId): number[] {
  const rules = game === "seven-and-a-half" ? {} : { penetration: 0.75 };
  const table = createTable(game, { seed: "bench", purse: 1e9, rules });
  const seconds: number[] = [];
  let shown: string[] = [];
  table.subscribe((event) => {
    if (event.type === "shuffle") shown = [];
    if ("card" in event) shown.push(event.card);
  });
  while (seconds.length < DECISIONS) {
    if (table.moves.length === 0) table.bet(10);
    else if (table.moves.includes("decline")) table.play("decline");
    const { turn, dealer, seats } = table.view().round ?? {};
    if (!turn?.hand || !dealer || turn.moves.includes("decline")) continue;
    const seen = shown.slice();
    for (const card of [...turn.hand.cards, ...dealer.cards]) seen.splice(seen.indexOf(card), 1);
    const afterSplit = game === "caribbean21" && (seats?.[0]?.hands.length ?? 1) > 1;
    const query = {
      cards: turn.hand.cards.join(" "),
      vs: dealer.cards.join(""),
      seen: seen.join(" "),
      afterSplit,
      doubles: game === "spanish21" ? Math.log2(turn.hand.stake / 10) : 0,
    };
    seconds.push(
      cpuSeconds(() => {
        const { best } = solveHand(game, query);
        table.play(turn.moves.includes(best) ? best : "stand");
      }),
    );
  }
  return seconds;
}

function slowDecision(game: GameId): number {
  const before = yardstick();
  const sorted = decisionSeconds(game).sort((a, b) => a - b);
  return ((sorted[Math.floor(DECISIONS * 0.99)] ?? Number.NaN) * median([before, yardstick()])) / 1e6;
}

report([
  { name: "Yardstick, million rounds per CPU-second", value: yardstick() / 1e6 },
  ...wholeProcess("edge blackjack", 7, { cost: 12, megabytes: 150 }),
  ...wholeProcess("chart blackjack", 7, { cost: 20, megabytes: 150 }),
  ...wholeProcess("count blackjack --count hi-lo", 5, { cost: 50, megabytes: 150 }),
  ...wholeProcess("report blackjack", 3, { cost: 250, megabytes: 150 }),
  { name: "Blackjack, whole game, warm", value: warmGame("blackjack", 15), atMost: 3 },
  { name: "Caribbean 21, whole game, warm", value: warmGame("caribbean21", 3), atMost: 25 },
  { name: "Spanish 21, whole game, warm", value: warmGame("spanish21", 3), atMost: 40 },
  { name: "Free Bet, whole game, warm", value: warmGame("free-bet", 3), atMost: 40 },
  ...(["blackjack", "caribbean21", "seven-and-a-half", "spanish21", "free-bet"] as const).map((game) => ({
    name: `One decision, ${game}, 99th percentile`,
    value: slowDecision(game),
    atMost: 1,
  })),
]);
