import { useState } from "preact/hooks";
import type { SideStakes } from "../../../core/side-bets.ts";
import { sum } from "../../../util/data.ts";
import { amountText, sideBetWords, t } from "../../i18n/index.ts";
import { announce } from "../../platform/accessibility.ts";
import { Button, useShortcut } from "../../ui/Button.tsx";
import { ChipStack } from "../../ui/Chip.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { type BetEditor, bettorAt } from "../state/bet-editor.ts";
import { offeredSideBets } from "../state/box-bets.ts";
import type { DisplayProps } from "../state/display.ts";

const PayTables = lazy(async () => (await import("./PayTables.tsx")).PayTables);

/** Names each of a box's side bets with its stake. */
export const sideStakesText = (sides: SideStakes = {}): string[] =>
  Object.entries(sides).map(([name, stake]) => t.sideBets.spot(sideBetWords(name).title, amountText(stake)));

/** The sum of a box's side bets, on its rim. */
export function SideBetBadge({ sides }: { sides: SideStakes | undefined }) {
  if (!sides) return null;
  const text = sideStakesText(sides).join("; ");
  return (
    <span class="box-sides" role="img" aria-label={text} title={text}>
      +{amountText(sum(Object.values(sides)))}
    </span>
  );
}

/** The side bets of the selected box. A tap sends the chips to one of them, and another tap sends them back. */
export function SideBetCircles({ display, connection, editor }: DisplayProps & { editor: BetEditor }) {
  const [showsPayTables, setShowsPayTables] = useState(false);
  const { book, table } = display;
  const names = offeredSideBets(book).map(({ name }) => name);
  const placed = table.bets.find(({ player }) => connection.controls(player));
  const bettor = bettorAt(display, connection);
  const isOpen = bettor !== undefined && !placed;
  const sides = (placed ?? (bettor && editor.selectedBox))?.sides;
  const selected = editor.selectedSide.value;
  const next = names[names.indexOf(selected ?? "") + 1];

  function select(side: string | undefined): void {
    if (isOpen) editor.select(editor.selected.value, side);
  }

  useShortcut(t.keys.sideBet, () => {
    select(next);
    announce(editor.selectedText);
  });

  return (
    <div class="side-circles">
      {names.map((name) => {
        const stake = sides?.[name] ?? 0;
        const { title } = sideBetWords(name);
        return (
          <button
            key={name}
            type="button"
            aria-pressed={name === selected}
            aria-disabled={!isOpen || undefined}
            aria-label={t.sideBets.spot(title, amountText(stake))}
            onClick={() => select(name === selected ? undefined : name)}
          >
            <span class="side-title">{title}</span>
            <span class="side-ring">
              {stake > 0 ? <ChipStack amount={stake} /> : <Icon name="plus" />}
              {stake > 0 && <span class="box-amount">{amountText(stake)}</span>}
            </span>
          </button>
        );
      })}
      <button type="button" class="side-info" aria-haspopup="dialog" onClick={() => setShowsPayTables(true)}>
        <span class="side-title">{t.sideBets.payTables}</span>
        <span class="side-ring">
          <Icon name="info" />
        </span>
      </button>
      {showsPayTables && (
        <Dialog label={t.sideBets.payTables} onClose={() => setShowsPayTables(false)}>
          {(close) => (
            <>
              <PayTables book={book} />
              <Button onClick={() => close()}>{t.common.close}</Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
