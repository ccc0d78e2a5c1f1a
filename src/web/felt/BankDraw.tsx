import type { Scene } from "../table/director.ts";
import { t } from "../text/index.ts";
import { useAnnounced } from "../ui/announce.ts";

/** A coin with an initial on each face spins, and lands on the banker. The table has already made the draw. */
export function BankDraw({ scene: { table, book } }: { scene: Scene }) {
  const banker = table.banker ?? "";
  const other = table.players.find(({ name }) => name !== banker)?.name ?? "";
  const passed = book.banker?.alternates && table.record !== null;
  const [first, second] = [banker, other].map((name) => [...name]);
  const mark = (letters: string[] = []) => (first?.[0] === second?.[0] ? letters.at(-1) : letters[0]);
  useAnnounced(t.table.holdsBank(banker));
  return (
    <div class="bank-draw" data-passed={passed || undefined}>
      <span class="coin" aria-hidden="true">
        <span>{mark(first)}</span>
        <span>{mark(second)}</span>
      </span>
      <p>
        <small>{passed ? t.table.bankPassed : t.table.bankDrawn}</small>
        <strong>{t.table.holdsBank(banker)}</strong>
      </p>
    </div>
  );
}
