import { useMemo } from "preact/hooks";
import { type Card, rankOf, suitOf } from "../../core/cards.ts";
import { Blank } from "./Blank.tsx";
import { courtUrl } from "./courts.ts";
import { FrenchFace } from "./FrenchFace.tsx";
import type { PackName } from "./pack.ts";
import { SpanishFace } from "./SpanishFace.tsx";

/** A decorative face that fills its parent's width. The pack tells the two of clubs from the two of cups. */
export function CardFace({ card, pack }: { card: Card; pack: PackName }) {
  // The same elements each time, so that a new step does not compare every pip on the felt.
  return useMemo(() => {
    const Face = pack === "french" ? FrenchFace : SpanishFace;
    return (
      <Blank>
        <Face rank={String(rankOf(card))} suit={suitOf(card)} court={courtUrl(pack, card)} />
      </Blank>
    );
  }, [card, pack]);
}
