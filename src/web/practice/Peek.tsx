import { useState } from "preact/hooks";
import { cardsOnShow, seenBeforeRound } from "../../analysis/coach/known-cards.ts";
import { countOf, isBalanced, judgedCards } from "../../analysis/counting/systems.ts";
import type { Card } from "../../core/cards.ts";
import { shoeSize } from "../../core/game.ts";
import { amountText, netText, t } from "../i18n/index.ts";
import { learnText, practiceText as words } from "../i18n/screens.ts";
import { type DisplayState, isBetweenRounds, ownCardsIn } from "../play/state/display.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { DescriptionList } from "../ui/Tables.tsx";
import { type PracticeTable, seenForBet } from "./practice-table.ts";

/** The table may be some cards ahead of the screen, and those are left out. */
function seenOnScreen(table: PracticeTable, display: DisplayState): readonly Card[] {
  const { frame } = display;
  const { record, seen } = table.snapshot.peek();
  if (!frame || !record || isBetweenRounds(display)) return seenForBet(table.state.peek());
  const own = ownCardsIn(frame, table).map(({ card }) => card);
  return [...(seenBeforeRound(record, seen) ?? []), ...cardsOnShow(frame.round), ...own];
}

function countFacts(table: PracticeTable, display: DisplayState): [string, string][] {
  const { counting } = learnText;
  const rule = table.plan.count;
  const seen = seenOnScreen(table, display);
  const { running, count } = countOf(display, rule, seen);
  const deck = display.book.pack.cards.length;
  const decks = judgedCards(shoeSize(display.book) - seen.length, deck, rule.deckEstimate) / deck;
  const facts: [string, string][] = [
    [counting.running, netText(running)],
    [counting.decksLeft, amountText(decks)],
    [counting.true, netText(count)],
  ];
  return isBalanced(display, rule.tags) ? facts : facts.slice(0, 1);
}

/** Shows the count as it stood at the tap. The review says how often this was used. */
export function Peek({ table, display }: { table: PracticeTable; display: DisplayState }) {
  const [facts, setFacts] = useState<[string, string][]>();
  function peek(): void {
    setFacts(countFacts(table, display));
    table.keeper.update((score) => ({ ...score, peeks: score.peeks + 1 }));
  }
  return (
    <>
      <IconButton name="eye" label={words.table.peek} onClick={peek} />
      {facts && (
        <Dialog label={words.table.peek} onClose={() => setFacts(undefined)}>
          {(close) => (
            <>
              <DescriptionList class="peeked" entries={facts} />
              <Button onClick={() => close()}>{t.common.close}</Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
