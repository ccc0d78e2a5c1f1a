import { toNumber } from "../../../core/chips.ts";
import { riding } from "../../../core/hand.ts";
import { doubleCost, freeMoves } from "../../../core/legality.ts";
import type { MoveName } from "../../../core/moves.ts";
import type { Round } from "../../../core/round.ts";
import { amountText, t } from "../../i18n/index.ts";
import { hasTakenLastCard } from "../felt/hand-text.ts";

interface MoveLabelProps {
  round: Round;
  move: MoveName;
  legal: boolean;
}

/** What a move's button says: its name at this point of the hand, and its price if that is not the usual one. */
export function MoveLabel({ round, move, legal }: MoveLabelProps) {
  const hand = round.hands[round.turn];
  const name = t.moves[move];
  if (move === "insure" && round.boxes[hand?.box ?? 0]?.insurance) return <>{t.insurance.topUp}</>;
  if (!hand || !legal) return <>{name}</>;
  if (freeMoves(round).includes(move)) {
    return (
      <span>
        {name} <span class="free-mark">{t.double.free}</span>
      </span>
    );
  }
  if (move !== "double") return <>{name}</>;
  if (hasTakenLastCard(round, hand)) return <>{t.double.again}</>;
  const cost = doubleCost(round);
  return <>{cost < riding(hand) ? `${name} ${amountText(toNumber(cost))}` : name}</>;
}
