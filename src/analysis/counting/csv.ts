import { cellText } from "../../locales/en/chart.ts";
import { type CsvField, csvOf } from "../../util/csv.ts";
import { bookIndex } from "./index-text.ts";
import { type InsuranceIndex, isInsurance, type Ranking, rankedEntries } from "./ranking.ts";
import { MAX_COUNT } from "./systems.ts";

/** Even money has a row only where it differs from insurance. The first row holds the gain of both. */
function offerRows({ insureFrom, evenMoneyFrom, gain }: InsuranceIndex): CsvField[][] {
  const offers = [
    ["insurance", insureFrom],
    ["even money", evenMoneyFrom === insureFrom ? null : evenMoneyFrom],
  ] as const;
  return offers
    .filter(([, min]) => min !== null)
    .map(([name, min], place) => {
      const count = bookIndex({ min: min === -MAX_COUNT ? null : min, max: null });
      return [name, "", count, "take", place === 0 ? gain : 0];
    });
}

/** The indices, the most valuable first, in a form that the reader of indices takes back. */
export function indicesCsv(ranking: Ranking): string {
  const rows = rankedEntries(ranking).flatMap((entry) =>
    isInsurance(entry)
      ? offerRows(entry)
      : [[entry.hand, entry.vs, bookIndex(entry), cellText(entry.plays), entry.gain]],
  );
  return csvOf([["hand", "vs", "count", "move", "gain"], ...rows]);
}
