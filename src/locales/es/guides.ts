import {
  type OptionWords,
  type RuleSection,
  type RuleText,
  ruling,
  type TableTerms,
} from "../../core/words.ts";

export const RULINGS_NOTE = {
  heading: "De dónde salen estas reglas",
  text: "Siguen la descripción publicada del juego. Donde calla o no está clara, hemos decidido esto:",
};

export const DECKS_WORDS: OptionWords = {
  label: "Barajas",
  help: "Cuántas barajas de 52 cartas lleva el sabot.",
};

export const MAX_HANDS_WORDS: OptionWords = {
  label: "Máximo de manos",
  help: "A cuántas manos puede llegar un puesto separando.",
  values: { 1: "1 (sin separar)" },
};

export const PENETRATION_WORDS: OptionWords = {
  label: "Penetración",
  help: "La parte del sabot que se reparte antes de barajar.",
  values: { 0: "Barajar en cada ronda" },
};

export const NO_SPLITTING = ruling("Esta mesa no permite separar.");

export const SEAT_ORDER = ruling(
  "La mesa tiene de uno a siete puestos. Juegan por orden, y cada uno termina sus manos una tras otra.",
);

export const SPLIT_ORDER = ruling(
  "Al separar, tu segunda carta abre otra mano junto a la primera, con igual apuesta. Las dos reciben una carta en el acto, empezando por la primera.",
);

export const shoeRules = (penetration: number): RuleText[] => [
  ruling(
    penetration === 0
      ? "Se baraja antes de cada ronda."
      : `Se baraja entre rondas, cuando se ha repartido el ${(penetration * 100).toLocaleString("es")} % del sabot.`,
  ),
  ruling(
    "Si el sabot se vacía en plena ronda, se barajan y reparten los descartes. Si también se acaban, la ronda se anula y se devuelve todo lo apostado.",
  ),
];

export const chipsSection = (table?: TableTerms): RuleSection => ({
  heading: "Las fichas",
  rules: [
    ruling("Se apuestan fichas enteras. Los pagos son exactos a la centésima y nunca se redondean."),
    ruling("Empiezas con 1000 fichas. Si no te llega para la apuesta mínima, la casa te repone gratis."),
    ruling(
      table
        ? `Esta mesa admite apuestas de ${table.limits.min.toLocaleString("es")} a ${table.limits.max.toLocaleString("es")}. Los límites solo afectan a la apuesta inicial.`
        : "Los límites de la mesa, de 1 a 500 si no se cambian, solo afectan a la apuesta inicial.",
    ),
    ruling(
      "Solo se te ofrecen las jugadas que puedes pagar. Lo que ganas se puede gastar cuando acaba la ronda.",
    ),
  ],
});

function clockRule(table: TableTerms | undefined): string {
  if (!table) return "Si la mesa tiene reloj y se te acaba el tiempo, tu mano se planta.";
  return table.clockSeconds > 0
    ? `Tienes ${table.clockSeconds} segundos para cada decisión. Si se te acaba el tiempo, tu mano se planta.`
    : "Esta mesa no tiene reloj. Con él, tu mano se planta cuando se te acaba el tiempo.";
}

export const clockSection = (source: RuleText["source"], table?: TableTerms): RuleSection => ({
  heading: "El reloj",
  rules: [
    { source, text: clockRule(table) },
    ruling(
      "El reloj nunca gasta tus fichas: rechaza cualquier oferta, y quien no ha apostado no juega esa ronda.",
    ),
  ],
});
