import { t } from "../../i18n/index.ts";
import { useAnnounced } from "../../platform/accessibility.ts";
import type { Scene } from "../state/playback.ts";
import { distinctInitials } from "./initials.ts";

/** A coin with an initial on each face spins, and lands on the banker. The table has already made the draw. */
export function BankDraw({ scene: { table, book } }: { scene: Scene }) {
  const banker = table.banker ?? "";
  const names = table.players.map(({ name }) => name);
  const marks = distinctInitials(names);
  const side = names.indexOf(banker);
  const passed = book.banker?.alternates && table.players.some(({ wins }) => wins > 0);
  useAnnounced(t.table.holdsBank(banker));
  return (
    <div class="bank-draw" data-passed={passed || undefined}>
      <span class="coin" aria-hidden="true">
        <span>{marks[side]}</span>
        <span>{marks[1 - side]}</span>
      </span>
      <p>
        <small>{passed ? t.table.bankPassed : t.table.bankDrawn}</small>
        <strong>{t.table.holdsBank(banker)}</strong>
      </p>
    </div>
  );
}
