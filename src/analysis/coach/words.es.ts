import type { MoveName } from "../../core/moves.ts";
import { capitalise, type GameWords } from "../../core/words.ts";
import { isClose, type Odds, type Why } from "./advice.ts";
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

const IF: Partial<Record<MoveName, string>> = {
  hit: "si pides",
  stand: "si te plantas",
  double: "si doblas",
};

const { amount, value, percent, percents, finePercent } = figuresIn("es", {
  under: "menos del",
  over: "más del",
  just: "el ",
});

function whyOdds({ better, worse, by, chances, bust }: Odds): string {
  const [good, bad] = percents(chances);
  const first = `${capitalise(IF[better] ?? DOING[better])}, ${by === "win" ? "ganas" : "pierdes"} ${good} de las veces`;
  const second = `${IF[worse] ?? DOING[worse]}, ${bad}`;
  if (bust < CERTAIN) return `${first}; ${second}.${worse === "stand" ? " Con una carta no te pasas." : ""}`;
  return better === "stand"
    ? `${first}; ${second}: te pasas ${percent(bust)} de las veces.`
    : `${first}, aunque puedas pasarte; ${second}.`;
}

function why(facts: Why, game: GameWords): string {
  switch (facts.kind) {
    case "odds":
      return whyOdds(facts);
    case "averages":
      return `${capitalise(DOING[facts.better])} da ${value(facts.value)} de media, y ${DOING[facts.worse]}, ${value(facts.otherwise)}.`;
    case "stand":
      return `Si te plantas, ganas ${percent(facts.win)} de las veces y pierdes ${percent(facts.lose)}.`;
    case "double":
      return `Sube la apuesta: si doblas, ganas ${percent(facts.win)} de las veces y pierdes ${percent(facts.lose)}.`;
    case "rash-double":
      return `Si doblas, pierdes ${percent(facts.lose)} de las veces y solo ganas ${percent(facts.win)}.`;
    case "split":
      return `Dos manos dan ${value(facts.value)} de media; una sola, ${value(facts.otherwise)} como mucho.`;
    case "surrender":
      return `Si sigues, pierdes ${amount(facts.otherwise)} de media; si te rindes, ${amount(facts.value)}.`;
    case "insurance":
    case "even-money": {
      const offer = facts.kind === "insurance" ? "el seguro" : "el pago a la par";
      return `Hay un ${finePercent(facts.chance)} de ${game.natural} del crupier; ${offer} necesita más del ${finePercent(facts.breakEven)}.`;
    }
    case "bank-ahead":
      return `La banca ya gana; si pide se pasa ${percent(facts.bust)} de las veces.`;
    case "bank-behind":
      return `Si te plantas por detrás, pierdes seguro; si pides, ganas ${percent(facts.win)} de las veces.`;
  }
}

export const spanishCoach: CoachWords = {
  value,
  why,
  hint: ({ best, exact }) => `Lo mejor ${exact ? "es" : "parece"} ${DOING[best]}.`,
  mistake(mistake) {
    const { move, better, cost, advice } = mistake;
    const chips = cost < 0.005 ? "menos de 0,01" : amount(cost);
    const price = `${chips} ${advice.stake > 0 ? "fichas" : "por ficha"}`;
    return capitalise(
      `${isClose(mistake) ? "por poco: " : ""}${DOING[move]} costó ${price}; era mejor ${DOING[better]}.`,
    );
  },
  footnote: ({ stake, exact, sideBet }) =>
    [
      stake > 0
        ? "Fichas que se ganan o pierden de media."
        : "Lo que se gana o pierde de media, por cada ficha que se apostara.",
      ...(sideBet ? [`El seguro es de ${amount(sideBet.most)}, seguido de la mejor jugada.`] : []),
      ...(exact ? [] : ["Estos valores son estimados."]),
    ].join(" "),
};
