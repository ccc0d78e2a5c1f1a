import * as v from "valibot";
import { isRecord } from "../../../util/data.ts";
import { CHART_VERSION } from "../../chart/export.ts";
import { refuse } from "./diagnostics.ts";
import type { Rows } from "./sheet.ts";

const DEEPEST = 4;

export interface JsonChart {
  readonly rows: Rows;
  /** What one of Upcard's own charts says that it was made for. */
  readonly rules?: unknown;
}

const rowSchema = v.object({ hand: v.string(), cells: v.array(v.array(v.string())) });
const chartSchema = v.object({
  version: v.optional(v.unknown(), CHART_VERSION),
  game: v.string(),
  rules: v.optional(v.unknown()),
  columns: v.array(v.string()),
  sections: v.array(v.object({ id: v.string(), rows: v.array(rowSchema) })),
});

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse({ code: "bad-json", cause: (error as SyntaxError).message });
  }
}

function ourChart(json: unknown, game: string): JsonChart {
  const { success, output: chart, issues } = v.safeParse(chartSchema, json);
  if (!success) refuse({ code: "bad-json-field", path: v.getDotPath(issues[0]) });
  if (chart.version !== CHART_VERSION)
    refuse({ code: "other-version", given: chart.version, known: CHART_VERSION });
  if (chart.game !== game) refuse({ code: "other-game", given: chart.game, game });
  const rows = chart.sections.flatMap(({ id, rows }) =>
    rows.map(({ hand, cells }) => [id, hand, ...cells.map((cell) => cell.join(" else "))]),
  );
  return { rows: [["section", "hand", ...chart.columns], ...rows], rules: chart.rules };
}

const textOf = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

/** `{"hard": {"16": {"T": "H"}}}` is one cell to a row. */
const leaves = (value: unknown, path: readonly string[]): Rows =>
  isRecord(value) && path.length < DEEPEST
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
    : [[...path, textOf(value)]];

function othersRows(json: unknown): Rows {
  if (!Array.isArray(json)) return leaves(json, []);
  if (!json.every(isRecord)) return json.map((row) => (Array.isArray(row) ? row.map(textOf) : []));
  // Objects list their whole-number keys first, which would part 2 to 10 from the ace.
  const isLabel = (key: string): number => Number(key.length > 3);
  const keys = Object.keys(json[0] ?? {})
    .slice(0, 30)
    .sort((a, b) => isLabel(b) - isLabel(a));
  return [keys, ...json.map((record) => keys.map((key) => textOf(record[key])))];
}

export function jsonChart(text: string, game: string): JsonChart {
  const json = parse(text);
  return isRecord(json) && "sections" in json ? ourChart(json, game) : { rows: othersRows(json) };
}
