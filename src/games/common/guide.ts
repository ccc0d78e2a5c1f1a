import type { MoveName } from "../../core/moves.ts";
import type { Rules } from "../../core/options.ts";
import type { guides } from "../../locales/en/guides.ts";

/** One language's sentences for the guides of all the games. */
export type GuideStrings = typeof guides;

export interface OptionWords {
  readonly label: string;
  readonly help: string;
  /** Names for the values that do not speak for themselves. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface RuleText {
  /** A rule is `given` by what is published about the game, or a `ruling` where that is silent or at odds. */
  readonly source: "given" | "ruling";
  /** The rule as a player needs it. Where it comes from belongs in `why`. */
  readonly text: string;
  readonly why?: string;
}

export interface RuleSection {
  readonly heading: string;
  readonly rules: readonly RuleText[];
}

/** A table's settings that are not options of its game. */
export interface TableTerms {
  readonly limits: { readonly min: number; readonly max: number };
  /** For each decision; 0 without a clock. */
  readonly clockSeconds: number;
}

export interface LessonDeal {
  /** Stacked on the shoe in dealing order, and played under the game's default rules. */
  readonly cards: string;
  /** One for each decision: the move to make, and what is said before it. */
  readonly steps: readonly { readonly move: MoveName; readonly text: string }[];
  readonly outcome: string;
}

/** A game's guided round. */
export interface Lesson {
  readonly opening: string;
  readonly deals: readonly LessonDeal[];
}

/** The long text of one game in one language, kept apart so that a table can open without it. */
export interface GameGuide<R extends Rules = Rules, Preset extends string = string> {
  readonly options: { readonly [Name in keyof R]: OptionWords };
  readonly presets: Readonly<Record<Preset, OptionWords>>;
  /** The few options that players most often set. A form may fold the others away. */
  readonly usualOptions: readonly string[];
  /** Without a `table`, the limits and the clock are described in general. */
  sections(rules: R, table?: TableTerms): readonly RuleSection[];
  readonly lesson?: Lesson;
}

export const given = (text: string): RuleText => ({ source: "given", text });

export const ruling = (text: string, why?: string): RuleText =>
  why ? { source: "ruling", text, why } : { source: "ruling", text };

/** A rule, several rules, or `false` where the options leave them out. */
export type SomeRules = RuleText | readonly SomeRules[] | false;

const flattened = (rules: SomeRules): RuleText[] =>
  rules === false ? [] : "text" in rules ? [rules] : rules.flatMap(flattened);

export const section = (heading: string, rules: SomeRules): RuleSection => ({
  heading,
  rules: flattened(rules),
});

export const shoeRules = ({ common: { shoe } }: GuideStrings, penetration: number): SomeRules => [
  ruling(penetration === 0 ? shoe.everyRound : shoe.penetration(penetration * 100)),
  ruling(shoe.empty),
];

/** The last sections of every guide. `clockRule` is `given` if the game's published description speaks of the clock. */
export function tableSections({ common }: GuideStrings, clockRule: typeof given, table?: TableTerms) {
  const { chips, clock } = common;
  const limits = table ? chips.limits(table.limits.min, table.limits.max) : chips.anyLimits;
  const seconds = table && (table.clockSeconds > 0 ? clock.seconds(table.clockSeconds) : clock.none);
  return [
    section(chips.heading, [
      ruling(chips.whole),
      ruling(chips.refill),
      ruling(limits),
      ruling(chips.affordable),
    ]),
    section(clock.heading, [clockRule(seconds ?? clock.anyClock), ruling(clock.neverSpends)]),
  ];
}
