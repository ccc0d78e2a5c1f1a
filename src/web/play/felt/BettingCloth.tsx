import { amountText } from "../../i18n/format.ts";
import { t } from "../../i18n/index.ts";
import { announce } from "../../platform/accessibility.ts";
import { ChipStack } from "../../ui/Chip.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { cue } from "../sound/sound.ts";
import { type BetSlip, bettorAt } from "../state/bet-editor.ts";
import type { TableConnection } from "../state/connection.ts";
import type { Scene } from "../state/playback.ts";

/** The betting circles. Chips go to the selected one. */
export function Boxes({
  scene,
  connection,
  slip,
}: {
  scene: Scene;
  connection: TableConnection;
  slip: BetSlip;
}) {
  const bettor = bettorAt(scene, (player) => connection.controls(player));
  if (!bettor) return null;
  const amounts = slip.amounts.value;
  return (
    <div class="boxes" data-many={amounts.length > 2 || undefined}>
      {amounts.map((amount, box) => (
        <button
          key={box}
          type="button"
          class="box"
          aria-pressed={box === slip.selected.value}
          aria-label={t.betting.box(box + 1, amountText(amount))}
          onClick={() => (slip.selected.value = box)}
        >
          <ChipStack amount={amount} />
          <span class="box-amount">{amountText(amount)}</span>
        </button>
      ))}
      {amounts.length < bettor.player.seats.length && (
        <button
          type="button"
          class="box box-new"
          onClick={() => {
            slip.addBox(bettor);
            cue("chip");
            announce(slip.selectedText);
          }}
        >
          <Icon name="plus" />
          {t.betting.addBox}
        </button>
      )}
    </div>
  );
}
