import type { Line } from "./block.ts";
import { refuse } from "./diagnostics.ts";
import type { Remarks } from "./findings.ts";
import type { Legend } from "./legend.ts";
import { isPlay, mentionsMove } from "./moves.ts";
import { LIMITS } from "./sheet.ts";
import { inEnglish } from "./spanish.ts";
import { topicOf } from "./topics.ts";
import { columnPastAce } from "./up-cards.ts";

const MOST_SHOWN = 100;
const FEWEST_MOVES_IN_A_ROW = 8;

const HAND =
  /\b(hard|soft|pair of) ?(\d|[a-z]+teen)|\bpairs?\b|\b(aces|twos|threes|fours|fives|sixes|sevens|eights|nines|tens|twelves|(thir|four|fif|six|seven|eigh|nine)teens?|trece|catorce|quince|dieci[a-z]+)\b|\b(a[-,/]?[2-9a]|([2-9t]|10)[-,/]?\6|([2-9]|10)'?s)\b|[\dat] ?(vs?\.?|versus|against) ?(an? |dealer )?[\dat]|(?<![\w.,/:-]|illustrious )(1[2-9]|20)(?![\w%]|[.,/:-]\d)/;

const mentionsPlay = (text: string): boolean => mentionsMove(text) || HAND.test(inEnglish(text));

/** "Soft totals (A,2 to A,9)" is a title. "Surrender: 16 against 10" only begins like one. */
function isTitle(cell: string): boolean {
  // "Surrender vs" heads a column of up cards, which is not read.
  if (!topicOf(cell) || (mentionsMove(cell) && /\bvs\W*$/i.test(cell))) return false;
  const [first = "", ...others] = cell.split(/[:(]| - /);
  const rest = others.join(" ");
  if (!topicOf(first)) return !mentionsPlay(first) && topicOf(rest.replace(/[:(]| - /g, " ")) !== undefined;
  return mentionsMove(first)
    ? !mentionsPlay(rest) && !/\d|always|never/.test(inEnglish(rest))
    : !mentionsMove(rest);
}

/** Refuses what is surely a part of the chart but was found in no block, as grading without it would mislead. */
export function checkNothingLost(lines: readonly Line[], legend: Legend): void {
  const isMove = (word: string): boolean => isPlay(word) || legend.explains(word);
  const lost = lines.find(({ cells }) => {
    const words = cells.flatMap((cell) => (isMove(cell) ? [cell] : cell.split(/[\s,;|"]+/))).filter(Boolean);
    const moves = words.filter(isMove);
    const repeat = 2 * new Set(moves).size <= moves.length;
    return moves.length >= FEWEST_MOVES_IN_A_ROW && repeat && 3 * moves.length >= 2 * words.length;
  });
  if (!lost) return;
  for (const { cells, at } of lines.slice(0, lines.indexOf(lost))) {
    const text = columnPastAce(cells);
    if (text) refuse({ code: "extra-columns", cell: { text, at } });
  }
  refuse({ code: "stray-row", row: { text: lost.cells.join(" "), at: lost.at } });
}

/** A line that may hold a rule is shown, as the grade does not follow it. The other lines are counted. */
export function remarkOnIgnored(lines: readonly Line[], legend: Legend, remarks: Remarks): void {
  const ignored = lines.filter(({ cells }) => !cells.every(isTitle));
  const mayHoldRule = (line: Line): boolean =>
    legend.misunderstood.has(line) ||
    mentionsPlay(legend.unreadIn(line)) ||
    (!legend.isPartOf(line) && line.cells.some(isPlay)) ||
    line.cells.some((cell) => cell.length >= LIMITS.cellLength - 1);
  const rules = new Set(ignored.filter(mayHoldRule));
  const others = ignored.filter((line) => !rules.has(line) && !legend.isPartOf(line));
  for (const { at, cells } of [...rules].slice(0, MOST_SHOWN))
    remarks.add({ code: "skipped", at, text: cells.join(" ").slice(0, LIMITS.cellLength) });
  const unshown = [...rules][MOST_SHOWN];
  if (unshown) remarks.add({ code: "more-skipped", at: unshown.at, count: rules.size - MOST_SHOWN });
  if (others[0]) remarks.add({ code: "other-lines", at: others[0].at, count: others.length });
}
