import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { betSchema, countSchema } from "../../../core/schema.ts";
import { route } from "../../platform/router.ts";
import { keptDraft } from "../../storage/drafts.ts";
import { BetSlip } from "../state/bet-editor.ts";
import type { TableConnection } from "../state/connection.ts";

const draftSchema = v.pipe(
  v.object({
    /** The round that the bets are for. */
    round: countSchema,
    amounts: v.array(betSchema),
    selected: countSchema,
    clearedRound: countSchema,
  }),
  v.check(({ amounts, selected }) => selected < amounts.length),
);

/** The second part of a table's address is its mode or its code. */
const draftAtThisTable = () => keptDraft(`bets:${route.peek()[1]}`, (data) => v.parse(draftSchema, data));

function openSlip(connection: TableConnection): BetSlip {
  const { bets, record, limits, nextRound } = connection.snapshot.peek();
  const own = [bets, record?.bets ?? []]
    .map((placed) => placed.filter(({ player }) => connection.controls(player)).map(({ bet }) => bet))
    .find((amounts) => amounts.length > 0);
  const slip = new BetSlip(own ?? [], limits.min, limits.max);
  const draft = draftAtThisTable().peek();
  if (draft?.round !== nextRound) return slip;
  slip.amounts.value = draft.amounts;
  slip.selected.value = draft.selected;
  slip.clearedRound.value = draft.clearedRound;
  return slip;
}

/** The bets as they were left for the coming round, on another page or before a reload; or else the last ones made. */
export function useSlip(connection: TableConnection): BetSlip {
  const slip = useMemo(() => openSlip(connection), [connection]);
  useLayoutEffect(() => {
    const draft = draftAtThisTable();
    let touched = false;
    return effect(() => {
      const now = {
        round: connection.snapshot.peek().nextRound,
        amounts: [...slip.amounts.value],
        selected: slip.selected.value,
        clearedRound: slip.clearedRound.value,
      };
      // The bet that a table suggests is not kept, so that it follows a change of limits.
      if (touched) draft.value = now;
      touched = true;
    });
  }, [connection, slip]);
  return slip;
}
