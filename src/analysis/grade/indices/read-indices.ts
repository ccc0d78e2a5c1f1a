// Reads a person's file of indices, as departures from a chart.
import type { SkippedIndex } from "../../../locales/en/indices.ts";
import { at, sum } from "../../../util/data.ts";
import { cellInForce } from "../../chart/chart.ts";
import { MOVE_SETS } from "../../chart/decisions.ts";
import { withoutRaise } from "../../chart/departures.ts";
import { layoutOf } from "../../chart/layout.ts";
import { type Indices, type SolvedCount, withoutIndices } from "../../counting/indices.ts";
import { MAX_COUNT } from "../../counting/systems.ts";
import { type Excerpt, NoteSet } from "../parse/diagnostics.ts";
import { type ChartFile, openChartFile } from "../parse/files.ts";
import { HandResolver } from "../parse/hands.ts";
import { looksLikeHand, parseLabel } from "../parse/labels.ts";
import { maxTotalOf, notationOf } from "../parse/parse.ts";
import { type UpCardReader, upCardReader } from "../parse/up-cards.ts";
import { type CellFacts, type Departure, joinDepartures, readDepartures } from "./departures.ts";
import { findEntries, type IndexEntry, type OfferEntry, type SheetEntries } from "./entries.ts";
import { refuseIndices } from "./problems.ts";
import { type IndexWording, readWording, splitCount } from "./wording.ts";

const MOST_INDICES = 5000;
/** Of a readable line's score. It is above 0, so that a file with no readable line is refused by naming one. */
const UNREADABLE_SCORE = 0.001;

/** Lines are counted and not cells, since a wrong split, as at the comma of 10,10, can make more cells. */
const linesIn = (entries: readonly IndexEntry[]): number =>
  new Set(entries.map(({ row: { at } }) => `${at.sheet} ${at.row}`)).size;

export interface OwnIndices extends Indices {
  /** What the file holds and is not played. */
  readonly skipped: readonly SkippedIndex[];
}

/** Of the ways to split the file into cells, the one in which the most lines can be read. */
async function scanFile(
  { model }: SolvedCount,
  file: ChartFile,
  upCards: UpCardReader,
): Promise<SheetEntries> {
  const countsCards = layoutOf(model).rows.some(({ section }) => section === "hard-cards");
  const { candidates } = await openChartFile(file, model.book.id, upCards, false);
  const isReadable = ({ row, up, cell }: IndexEntry): boolean =>
    looksLikeHand(row.label) &&
    (!upCards.shown || upCards.parse(up.text).length > 0) &&
    !!readWording(cell.text);
  const scanned = candidates.map(({ sheets }) => {
    const all = sheets.map((sheet) => findEntries(sheet, { upCards, countsCards }));
    const plays = all.flatMap((each) => each.plays);
    const offers = all.flatMap((each) => each.offers);
    return {
      plays,
      offers,
      unread: all.flatMap((each) => each.unread),
      rivals: all.flatMap((each) => each.rivals),
      score:
        linesIn(plays) -
        (1 - UNREADABLE_SCORE) * linesIn(plays.filter((entry) => !isReadable(entry))) +
        offers.length / 2,
    };
  });
  return scanned.reduce((best, each) => (each.score > best.score ? each : best));
}

function readOffers({ model, best }: SolvedCount, entries: readonly OfferEntry[], skipped: SkippedIndex[]) {
  const given = new Map<OfferEntry["offer"], { from: number; cell: Excerpt }>();
  for (const { offer, cell } of entries) {
    const { when = { min: null, max: 0 }, rest = "" } = splitCount(cell.text) ?? {};
    if ((typeof when !== "number" && when.max !== null) || /\b(no|not|never|don.?t|decline)\b/.test(rest))
      refuseIndices({ code: "bad-insurance", cell });
    const from = typeof when === "number" ? when : (when.min ?? -MAX_COUNT);
    const first = given.get(offer);
    if (first && first.from !== from)
      refuseIndices({ code: "insurance-twice", first: first.cell, second: cell });
    if (model.book.insurance || (offer === "evenMoneyFrom" && model.book.evenMoney))
      given.set(offer, { from, cell });
    else skipped.push({ ...cell, reason: "no-effect" });
  }
  const insureFrom = given.get("insureFrom")?.from ?? null;
  // Even money is insurance on a natural, so one index serves for both unless the chart always takes it.
  const asInsurance = best.evenMoneyFrom === null ? null : insureFrom;
  return {
    insureFrom,
    evenMoneyFrom: given.get("evenMoneyFrom")?.from ?? withoutIndices(model).evenMoneyFrom ?? asInsurance,
  };
}

function factsOf({ model, columns, best }: SolvedCount, row: number, column: number): CellFacts {
  const layout = layoutOf(model);
  const { hand } = at(layout.rows, row);
  const { name: vs, charted, plays } = at(columns, column);
  return {
    hand,
    vs,
    charted: withoutRaise(cellInForce(layout, charted, row)),
    ours: best.indices
      .filter((index) => index.hand === hand && index.vs === vs)
      .map(({ min, max, plays }) => ({ plays: withoutRaise(plays), min, max })),
    decisions: [...plays]
      .filter(([decision]) => Math.floor(decision / MOVE_SETS) === row)
      .map(([decision, curve]) => ({ legal: decision % MOVE_SETS, curve })),
  };
}

function wordingOf({ row, cell }: IndexEntry): IndexWording {
  const wording = readWording(cell.text) ?? refuseIndices({ code: "bad-index", cell });
  const overlay = parseLabel(row.label).overlay ?? row.category;
  if (wording.moves || overlay !== "surrender") return wording;
  // In a block of surrenders, both `0-` and `0+` mean that surrender starts at 0.
  const { when } = wording;
  const isOneSided = typeof when !== "number" && (when.min === null) !== (when.max === null);
  return { ...wording, moves: ["surrender"], when: isOneSided ? (when.min ?? (when.max ?? 0) + 1) : when };
}

export async function readIndices(solved: SolvedCount, file: ChartFile): Promise<OwnIndices> {
  const { model, columns } = solved;
  const layout = layoutOf(model);
  const names = columns.map(({ name }) => name);
  const upCards = upCardReader(names);
  const { plays, offers, unread, rivals } = await scanFile(solved, file, upCards);
  for (const [first, second] of rivals) refuseIndices({ code: "rival-columns", first, second });
  if (plays.length + offers.length === 0) refuseIndices({ code: "no-indices" });
  if (plays.length > MOST_INDICES) refuseIndices({ code: "too-many-indices", most: MOST_INDICES });

  const skipped: SkippedIndex[] = unread.map((line) => ({ ...line, reason: "not-an-index" }));
  const resolver = new HandResolver([], {
    notation: notationOf(layout),
    maxTotal: maxTotalOf(model),
    layout,
  });
  const cells = new Map<number, { facts: CellFacts; departures: Departure[] }>();
  function addTo(row: number, column: number, wording: IndexWording, cell: Excerpt): number {
    const key = row * names.length + column;
    const { facts, departures } = cells.get(key) ?? { facts: factsOf(solved, row, column), departures: [] };
    const { section, hand } = at(layout.rows, row);
    const position = { cell, hand, vs: facts.vs };
    if (section === "pairs" && wording.moveText === "s") refuseIndices({ code: "s-on-pair", ...position });
    if (wording.moves?.[0] === "split" && !hand.includes(","))
      refuseIndices({ code: "split-total", ...position });
    const added = readDepartures(facts, wording, cell);
    cells.set(key, { facts, departures: [...departures, ...added] });
    return added.length;
  }
  for (const entry of plays) {
    const hands = resolver.resolve(entry.row, new NoteSet());
    const ups = upCards.shown ? upCards.parse(entry.up.text) : names;
    if (ups.length === 0) refuseIndices({ code: "bad-up-card", cell: entry.up });
    const wording = wordingOf(entry);
    const added = layout.rows.flatMap(({ hand }, row) =>
      hands.includes(hand) ? ups.map((up) => addTo(row, names.indexOf(up), wording, entry.cell)) : [],
    );
    if (sum(added) === 0) skipped.push({ ...entry.cell, reason: "no-effect" });
  }
  const indices = [...cells]
    .sort(([a], [b]) => a - b)
    .flatMap(([key, { facts, departures }]) => {
      const { charted } = at(columns, key % names.length);
      const raise = at(charted, Math.floor(key / names.length)).filter((move) => move === "raise");
      return joinDepartures(facts, departures).map(({ plays, min, max }) => ({
        hand: facts.hand,
        vs: facts.vs,
        plays: [...raise, ...plays],
        min,
        max,
      }));
    });
  return { indices, ...readOffers(solved, offers, skipped), skipped };
}
