import { badInput } from "../../core/errors.ts";
import { pruneStore, type UnusedTable } from "../../server/store/prune.ts";
import { printable, quote } from "../../util/text.ts";
import { chooseStore, type DataFlag, type JsonFlag } from "../shared/flags.ts";
import { counted, type Terminal } from "../shared/terminal.ts";

interface PruneFlags extends DataFlag, JsonFlag {
  readonly unusedFor: string;
  readonly dryRun?: boolean;
}

/** There is no `m`, which one person would take for months and another for minutes. */
const UNIT_HOURS: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

function readDurationMs(text: string): number {
  const [, count, unit = ""] = /^([1-9]\d{0,4})([a-z])$/.exec(text) ?? [];
  const hours = UNIT_HOURS[unit];
  if (hours) return Number(count) * hours * 3_600_000;
  throw badInput(
    `--unused-for takes 1 to 99999 hours, days or weeks, such as 12h, 90d or 8w, not ${quote(text)}.`,
  );
}

const describe = ({ code, tableName, game, rounds, lastUsed }: UnusedTable): string =>
  printable(
    `${code}  last used ${lastUsed.slice(0, 10)}  ${game}, ${counted(rounds, "round")}  ${tableName ?? ""}`.trim(),
  );

export async function prune(terminal: Terminal, flags: PruneFlags): Promise<void> {
  const { unusedFor, dryRun = false } = flags;
  const since = Date.now() - readDurationMs(unusedFor);
  const tables = await pruneStore(chooseStore(terminal, flags), since, { dryRun });
  const extent = `${counted(tables.length, "table")} unused for ${unusedFor}`;
  if (flags.json) terminal.printJson({ dryRun, unusedSince: new Date(since).toISOString(), tables });
  else {
    for (const table of tables) terminal.print(describe(table));
    terminal.print(dryRun ? `Would remove ${extent}. Nothing was changed.` : `Removed ${extent}.`);
  }
}
