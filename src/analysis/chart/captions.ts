import { GAMES, gameId } from "../../games/index.ts";
import type { ChartReport } from "./report.ts";

/** The words around a chart, on paper and in the terminal. */
export function captionsOf({ game: id, rules, sections, evenMoney }: ChartReport) {
  const { words, options } = GAMES[gameId(id)];
  const has = (section: string): boolean => sections.some((each) => each.id === section);
  const changed = Object.keys(options).filter((name) => rules[name] !== options[name]!.default);
  const settings = changed.map((name) => `${name}=${rules[name]}`).join(", ");
  const advice: [boolean, string][] = [
    [has("pairs"), "A pair that may not be split plays by its total."],
    [has("later"), "Later play is for hands of three cards or more."],
    [rules.insurance === true, "Never take insurance."],
    [rules.evenMoney === true || evenMoney, evenMoney ? "Take even money." : "Decline even money."],
  ];
  return {
    title: `${words.title} strategy`,
    rules: [...words.felt(rules), settings ? `Options: ${settings}` : "Default options"],
    advice: advice.flatMap(([applies, text]) => (applies ? [text] : [])),
  };
}
