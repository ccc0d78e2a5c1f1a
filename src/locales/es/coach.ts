import {
  type Advice,
  isClose,
  type Odds,
  type Outcomes,
  type Situation,
  type Why,
} from "../../analysis/coach/advice.ts";
import { CERTAIN, type CoachWords, figuresIn, labelled } from "../../analysis/coach/words.ts";
import type { Ending } from "../../analysis/solver/hand-evaluator.ts";
import type { MoveName } from "../../core/moves.ts";
import type { GameWords } from "../../core/words.ts";
import { capitalise } from "../../util/text.ts";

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
  split: "si separas",
};

const { amount, value, percent, percents, finePercent, total } = figuresIn("es", {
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

const STAKES: Partial<Record<MoveName, string>> = { split: " en cada mano", double: " con apuesta doble" };

const ends = (move: MoveName, { win, lose }: Ending, unit = ""): string =>
  `${IF[move] ?? DOING[move]}, ganas ${percent(win)}${unit} y pierdes ${percent(lose)}${STAKES[move] ?? ""}`;

function whyOutcomes({ better, worse, endings: [good, bad], bySize }: Outcomes): string {
  if (!bySize) return `${capitalise(ends(better, good))}; ${ends(worse, bad)}.`;
  const later = better === "split" ? "seguir jugando con dos manos" : "poder doblar o rendirse después";
  return `${capitalise(IF[better] ?? DOING[better])}, ganas ${percent(good.win)} de las veces; ${IF[worse] ?? DOING[worse]}, ${percent(bad.win)}. Pero lo compensa ${later}.`;
}

function why(facts: Why, game: GameWords): string {
  switch (facts.kind) {
    case "odds":
      return whyOdds(facts);
    case "outcomes":
      return whyOutcomes(facts);
    case "stand":
      return `Si te plantas, ganas ${percent(facts.win)} de las veces y pierdes ${percent(facts.lose)}.`;
    case "double":
      return `Sube la apuesta: si doblas, ganas ${percent(facts.win)} de las veces y pierdes ${percent(facts.lose)}.`;
    case "rash-double":
      return `Si doblas, pierdes ${percent(facts.lose)} de las veces y solo ganas ${percent(facts.win)}.`;
    case "surrender":
      return `${capitalise(ends(facts.playOn, facts, " de las veces"))}: es peor que ceder la mitad.`;
    case "rash-surrender":
      return `${capitalise(ends(facts.playOn, facts, " de las veces"))}: es mejor que ceder la mitad.`;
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

function handText({ total: points, soft, pairOf, against }: Situation): string {
  const pair = `pareja de ${pairOf === "ace" ? "ases" : pairOf}`;
  const hand = pairOf === null ? `${total(points)}${soft ? " blando" : ""}` : pair;
  return against === null ? hand : `${hand} contra ${against === "ace" ? "un as" : total(against)}`;
}

const chips = (cost: number): string => `${cost < 0.005 ? "menos de 0,01" : amount(cost)} fichas`;

const noteOn = ({ situation: { handNumber } }: Advice, player: string | undefined, note: string): string =>
  labelled([player, handNumber === null ? null : `Mano ${handNumber}`], note);

export const spanishCoach: CoachWords = {
  value,
  why,
  chips,
  hint: ({ best, exact }) => `Lo mejor ${exact ? "es" : "parece"} ${DOING[best]}.`,
  mistake(mistake, player) {
    const { move, better, cost, advice } = mistake;
    const best = `con ${handText(advice.situation)} ${advice.exact ? "era" : "parecía"} mejor ${DOING[better]}`;
    const note =
      advice.stake > 0
        ? `${DOING[move]} costó ${chips(cost)} de media; ${best}.`
        : `${best}; ${DOING[move]} perdería ${chips(cost)} más de media, si se apostara 1.`;
    return noteOn(advice, player, (isClose(mistake) ? "por poco: " : "") + note);
  },
  exception({ move, better, cost, advice }, player) {
    const chart = better === "insure" ? "la tabla nunca se asegura" : `la tabla dice ${DOING[move]}`;
    const cards = advice.source === "seen" ? "las cartas vistas" : "estas cartas concretas";
    const gain = `${chips(cost)} más de media${advice.stake > 0 ? "" : ", si se apostara 1"}`;
    const note = `${chart} con ${handText(advice.situation)}. Con ${cards}, ${DOING[better]} da ${gain}.`;
    return noteOn(advice, player, note);
  },
  notesTitle: "El entrenador, sobre esta ronda",
  footnote: ({ stake, exact, sideBet }) =>
    [
      stake > 0
        ? "Fichas que se ganan o pierden de media."
        : "Lo que se gana o pierde de media, por cada ficha que se apostara.",
      ...(sideBet ? [`El seguro de ${amount(sideBet.most)} se valora solo, aparte de la mano.`] : []),
      ...(exact ? [] : ["Estos valores son estimados."]),
    ].join(" "),
};
