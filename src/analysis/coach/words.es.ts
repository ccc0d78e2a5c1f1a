import type { MoveName } from "../../core/moves.ts";
import { capitalise, type GameWords } from "../../core/words.ts";
import type { Chances, Why } from "./advice.ts";
import { CERTAIN, type CoachWords, figuresIn } from "./words.ts";

const DOING: Record<MoveName, string> = {
  hit: "pedir",
  stand: "plantarse",
  double: "doblar",
  split: "separar",
  surrender: "rendirse",
  insure: "asegurarse",
  "even-money": "cobrar a la par",
  decline: "rechazar",
};

const { amount, value, percent, finePercent } = figuresIn("es", {
  under: "menos del",
  over: "más del",
  just: "el ",
});

function whyStand({ bust, win, lose, bankBust }: Chances, bank: string): string {
  if (bust < CERTAIN) return `Plantarse gana ${percent(win)} de las veces y pierde ${percent(lose)}.`;
  const risk = `Si pides te pasas ${percent(bust)} de las veces`;
  return win > CERTAIN && Math.abs(win - bankBust) < CERTAIN
    ? `${risk}; si no, ${bank} se pasa ${percent(bankBust)}.`
    : `${risk}; plantarse gana ${percent(win)}.`;
}

function why(facts: Why, game: GameWords): string {
  const bank = `${game.bank.endsWith("a") ? "la" : "el"} ${game.bank.toLowerCase()}`;
  switch (facts.kind) {
    case "stand":
      return whyStand(facts, bank);
    case "hit":
      return facts.bust < CERTAIN
        ? `No puedes pasarte, y plantarse pierde ${percent(facts.lose)} de las veces.`
        : `Plantarse pierde ${percent(facts.lose)} de las veces; si pides te pasas ${percent(facts.bust)}.`;
    case "double":
      return facts.bust < CERTAIN
        ? `Sube la apuesta: no puedes pasarte, y ${bank} se pasa ${percent(facts.bankBust)} de las veces.`
        : `Sube la apuesta: ${bank} se pasa ${percent(facts.bankBust)} de las veces, y tú ${percent(facts.bust)}.`;
    case "split":
      return `Dos manos dan ${value(facts.value)} de media; una sola, ${value(facts.otherwise)} como mucho.`;
    case "surrender":
      return `Seguir pierde ${amount(facts.otherwise)} de media; rendirse pierde ${amount(facts.value)}.`;
    case "insurance":
    case "even-money": {
      const offer = facts.kind === "insurance" ? "el seguro" : "el pago a la par";
      return `Hay un ${finePercent(facts.chance)} de ${game.natural} del crupier; ${offer} necesita más del ${finePercent(facts.breakEven)}.`;
    }
    case "bank-ahead":
      return `La banca ya gana; si pide se pasa ${percent(facts.bust)} de las veces.`;
    case "bank-behind":
      return `Plantarse por detrás siempre pierde; pedir gana ${percent(facts.win)} de las veces.`;
  }
}

export const spanishCoach: CoachWords = {
  value,
  why,
  hint: ({ best, exact }) => `Lo mejor ${exact ? "es" : "parece"} ${DOING[best]}.`,
  mistake({ move, better, cost, advice }) {
    const chips = cost < 0.005 ? "menos de 0,01" : amount(cost);
    return `${capitalise(DOING[move])} costó ${chips} ${advice.staked ? "fichas" : "por ficha"}; era mejor ${DOING[better]}.`;
  },
  footnote: ({ staked, exact, sideBet }) =>
    [
      staked
        ? "Fichas que se ganan o pierden de media."
        : "Lo que se gana o pierde de media, por cada ficha que se apostara.",
      ...(sideBet ? [`El seguro es de ${amount(sideBet.most)}, seguido de la mejor jugada.`] : []),
      ...(exact ? [] : ["Estos valores son estimados."]),
    ].join(" "),
};
