import { useLayoutEffect } from "preact/hooks";
import { amountText } from "../i18n/format.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/live.ts";
import { href } from "../platform/router.ts";
import { type BetEditor, totalBet } from "../play/state/bet-editor.ts";
import type { DisplayState } from "../play/state/display.ts";
import { ChipStack } from "../ui/Chip.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { LiveTable } from "./live-table.ts";

/** Everyone's betting circle in the order of play, and an empty one that invites. */
export function Seats({
  table,
  display,
  editor,
}: {
  table: LiveTable;
  display: DisplayState;
  editor: BetEditor;
}) {
  const { players, bets, banker } = display.table;
  const { away, seats } = table.snapshot.value;
  // The chips chosen for the bet would otherwise take its place in the circle, as if it still stood.
  useLayoutEffect(() => {
    if (!table.betReturned.value) return;
    editor.reset([0]);
    table.betReturned.value = false;
  }, [table, editor, table.betReturned.value]);
  const bettors = players
    .filter(({ name }) => name !== banker)
    .sort((a, b) => (a.seats[0] ?? 0) - (b.seats[0] ?? 0));
  const mayBet = !display.book.banker || banker !== null;
  const hasRoom = players.length < seats;
  return (
    <ul
      class="boxes seats"
      data-crowded={bettors.length > 2 || undefined}
      style={{ "--circles": bettors.length + Number(hasRoom) }}
    >
      {bettors.map(({ name, purse }) => {
        const mine = table.controls(name);
        const placed = bets.find(({ player }) => player === name)?.bet;
        const amount = placed ?? (mine && mayBet ? totalBet(editor.bets) : undefined);
        return (
          <li
            key={name}
            data-mine={mine || undefined}
            data-placed={placed !== undefined || undefined}
            data-away={away.includes(name) || undefined}
          >
            <div class="box">
              <ChipStack amount={amount ?? 0} />
              {amount !== undefined && <span class="box-amount">{amountText(amount)}</span>}
            </div>
            <b>{name}</b>
            {mine && <span class="unseen">{t.common.you}</span>}
            <small>{away.includes(name) ? t.table.away : amountText(purse)}</small>
          </li>
        );
      })}
      {hasRoom && (
        <li>
          <a class="box seat-free" href={href("t", table.code, "invite")} aria-label={liveText.invite.title}>
            <Icon name="plus" />
          </a>
          <b>{liveText.dock.invite}</b>
          <small>{table.code}</small>
        </li>
      )}
    </ul>
  );
}
