import { cpus } from "node:os";

export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

const meetsTarget = ({ value, atLeast = -Infinity, atMost = Infinity }: Figure): boolean =>
  value >= atLeast && value <= atMost;

function line(figure: Figure, nameWidth: number): string {
  const { name, value, atLeast, atMost } = figure;
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const target = [atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`]
    .filter(Boolean)
    .join(", ");
  const verdict = target && (meetsTarget(figure) ? "met" : "MISSED");
  return `${name.padEnd(nameWidth)}  ${shown.padStart(12)}  ${target.padEnd(10)} ${verdict}`.trimEnd();
}

/** Prints each figure beside its target. A missed target fails the run. */
export function report(figures: readonly Figure[]): void {
  const nameWidth = Math.max(...figures.map(({ name }) => name.length));
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
  for (const figure of figures) console.log(line(figure, nameWidth));
  if (!figures.every(meetsTarget)) process.exitCode = 1;
}
