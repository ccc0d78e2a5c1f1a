import { type CountRule, cardValues } from "../../analysis/counting/systems.ts";
import { rankOf } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import { at } from "../../util/data.ts";
import { totalText } from "../../util/text.ts";
import { netText } from "../i18n/index.ts";
import { practiceText } from "../i18n/screens.ts";
import { DescriptionList } from "../ui/Tables.tsx";

/** What each value of card adds to the count. */
export function CountTags({ book, rule: { tags, byColor } }: { book: Rulebook; rule: CountRule }) {
  const values = cardValues({ book });
  const isAce = (value: number) =>
    book.pack.cards.some((card) => rankOf(card) === "A" && book.value(card) === value);
  const names = values.map((value) => (isAce(value) ? "A" : totalText(value)));
  const goesByColour = (tag: number) => byColor && tag === 0.5;
  const tagText = (tag: number) => (goesByColour(tag) ? `${netText(1)}*` : netText(tag));
  return (
    <div>
      <DescriptionList
        class="count-tags"
        entries={tags.map((tag, index) => [at(names, index), tagText(tag)])}
      />
      {tags.some(goesByColour) && <small>* {practiceText.redOnly}</small>}
    </div>
  );
}
