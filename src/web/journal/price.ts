import { mistakeIn } from "../../analysis/coach/advice.ts";
import { advise } from "../../analysis/coach/advise.ts";
import { modelFor } from "../../analysis/models.ts";
import { gameValue } from "../../analysis/solver/edge.ts";
import { apply } from "../../core/apply.ts";
import type { Card } from "../../core/cards.ts";
import type { Rulebook } from "../../core/game.ts";
import type { MoveName } from "../../core/moves.ts";
import { seedFromText } from "../../core/random.ts";
import { openRound, playerAt } from "../../core/record.ts";
import { handAt, type Round } from "../../core/round.ts";
import { bookOf, type PlayedRound, type Price, type Slip, sideOf } from "./entry.ts";

const houseName = ({ id, rules }: Rulebook): string => seedFromText(JSON.stringify([id, rules])).slice(0, 12);

const edges = new Map<string, number>();

function edgeOf(book: Rulebook): number {
  const name = houseName(book);
  const edge = edges.get(name) ?? gameValue(modelFor(book)).ev;
  edges.set(name, edge);
  return edge;
}

/** Suits, the bet and the cards that make up a total are left out, as a chart leaves them out. */
function situationOf(round: Round, better: MoveName): string {
  const { book, bank, need, phase } = round;
  const total = (cards: readonly Card[]): string => {
    const score = book.score(cards, false);
    return `${score.soft ? "soft " : ""}${score.total}`;
  };
  const kind = (): string => {
    if (need.type === "move" && need.by === "bank") return `bank ${total(bank.cards)}`;
    if (phase === "offers" || better === "insure") return "offer";
    const pair = need.type === "move" && need.moves.includes("split");
    return `${pair ? "pair " : ""}${total(handAt(round, round.turn).cards)}`;
  };
  return [houseName(book), kind(), total(bank.upCard ? [bank.upCard] : []), better].join("/");
}

/** Values the bets and each of the player's moves from a full shoe, as a chart does. */
export function priceRound(played: PlayedRound): Price {
  const { record, player } = played;
  const book = bookOf(played);
  const { bet, sign } = sideOf(played);
  const slips: Slip[] = [];
  let round = openRound(book, record.bets);
  for (const [index, step] of record.steps.entries()) {
    if (step.type === "move") {
      const advice = playerAt(record, step.by) === player ? advise(round, null) : null;
      const mistake = advice && mistakeIn(advice, step.move);
      if (mistake) {
        const { better, cost } = mistake;
        slips.push({ step: index, played: step.move, better, cost, situation: situationOf(round, better) });
      }
    }
    round = apply(round, step);
  }
  if (bet === 0 || round.phase === "void") return { edge: 0, cost: 0, slips };
  return { edge: sign * bet * edgeOf(book), cost: slips.reduce((sum, { cost }) => sum + cost, 0), slips };
}
