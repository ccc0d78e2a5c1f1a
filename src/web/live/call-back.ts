import { computed } from "@preact/signals";
import { liveText } from "../i18n/live.ts";
import { dismiss, notices } from "../platform/notices.ts";
import { goBack, href, route } from "../platform/router.ts";
import type { LiveTable } from "./live-table.ts";

const NOTICE_ID = "live table calls";

/** Why a player who is looking at another page is wanted at the table; nothing if no clock is running for them. */
export function callFrom(table: LiveTable): string | undefined {
  const snapshot = table.latest.value;
  const { state } = table.link.value;
  if (!snapshot || (state !== "online" && state !== "connecting")) return undefined;
  const { inTurn, countdown, bets, players } = snapshot;
  const me = table.me.value;
  if (inTurn !== null) return inTurn === me ? liveText.dock.yourMove : undefined;
  const owesBet = players.some(({ name }) => name === me) && !bets.some(({ player }) => player === me);
  return countdown && owesBet ? liveText.dock.betNow : undefined;
}

/** Settings knows nothing of live tables, so there the call goes on the notice board, ahead of anything else on it. */
export function callBackFromSettings(currentTable: () => LiveTable | undefined): void {
  const call = computed(() => {
    const table = route.value[0] === "settings" ? currentTable() : undefined;
    return table && callFrom(table);
  });
  call.subscribe((text) => {
    dismiss(NOTICE_ID);
    const table = currentTable();
    if (!text || !table) return;
    const action = { words: () => liveText.dock.toTable, run: () => goBack(href("t", table.code)) };
    notices.value = [{ id: NOTICE_ID, words: () => text, action }, ...notices.value];
  });
}
