// The lab's settings that name counts. They mean something else under other tags, so each count has its own.
import { countIn, type TableChoice, USUAL_INDICES, type WorkbenchSettings } from "./workbench-settings.ts";

export interface CountChoices
  extends Pick<TableChoice, "handsFrom" | "leaveBelow">,
    Pick<WorkbenchSettings, "own"> {
  readonly enterAt: number | null;
  readonly ownIndices: Exclude<TableChoice["indices"], string> | null;
}

const NO_CHOICES: CountChoices = {
  handsFrom: null,
  leaveBelow: null,
  enterAt: null,
  own: null,
  ownIndices: null,
};

export const countKey = (table: TableChoice): string => `${table.book.id} ${countIn(table)}`;

/** `undefined` if the person has made none. */
export function countChoicesOf({
  table,
  stakes: { enterAt },
  own,
}: WorkbenchSettings): CountChoices | undefined {
  const { handsFrom, leaveBelow, indices } = table;
  const choices = {
    handsFrom,
    leaveBelow,
    enterAt,
    own,
    ownIndices: typeof indices === "string" ? null : indices,
  };
  return Object.values(choices).some((choice) => choice !== null) ? choices : undefined;
}

export function withCountChoices(
  { table, stakes }: WorkbenchSettings,
  { handsFrom, leaveBelow, enterAt, own, ownIndices }: CountChoices = NO_CHOICES,
): WorkbenchSettings {
  const indices = ownIndices ?? (typeof table.indices === "string" ? table.indices : USUAL_INDICES);
  return { table: { ...table, handsFrom, leaveBelow, indices }, stakes: { ...stakes, enterAt }, own };
}
