import { useEffect, useRef, useState } from "preact/hooks";
import { isBalanced } from "../../analysis/counting/systems.ts";
import { simCsv } from "../../analysis/simulator/csv.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import type { Rulebook } from "../../core/game.ts";
import type { Rules } from "../../core/options.ts";
import { printableJson } from "../../util/text.ts";
import { FigureTable } from "../chart/FigureTable.tsx";
import { useOptionWorths } from "../chart/use-chart-worker.ts";
import { gameWords } from "../i18n/index.ts";
import { changesText, labText, percentText, remarkText, ruleText } from "../i18n/screens.ts";
import { copyFrom, download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Pending } from "../ui/Pending.tsx";
import { BetRamp } from "./LabForm.tsx";
import { isRunning, type LabRun } from "./lab-run.ts";
import { encodeLabLink, type LabSettings } from "./lab-settings.ts";
import { BankrollPlot, ConvergencePlot, CountPlots } from "./Plots.tsx";
import { Statistics } from "./Statistics.tsx";

const EFFECTS_SHOWN_AT_FIRST = 10;
const FORMATS = [
  { format: "csv", type: "text/csv", write: simCsv },
  { format: "json", type: "application/json", write: (result: SimResult) => `${printableJson(result)}\n` },
];

/** `share` runs from −1 to 1. */
const EffectBar = ({ share }: { share: number }) => (
  <svg
    class="worth-bar"
    data-gain={share > 0 || undefined}
    viewBox="-1 0 2 1"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <rect x={Math.min(0, share)} y={0.15} width={Math.abs(share)} height={0.7} />
    <line y2={1} vector-effect="non-scaling-stroke" />
  </svg>
);

/** What each single change of rules would do to the edge, largest first. Rows appear as a worker solves them. */
function RuleEffects({ book, compared }: { book: Rulebook; compared: boolean }) {
  const words = labText.worths;
  const { status, worths: effects } = useOptionWorths(book);
  const [showAll, setShowAll] = useState(false);
  const sorted = effects.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const largest = Math.abs(sorted[0]?.change ?? 0) || 1;
  const remarksUnder = (rules: Rules) => book.game.remarks?.(rules) ?? [];
  const inForce = remarksUnder(book.rules).map(({ code }) => code);
  const rows = (showAll ? sorted : sorted.slice(0, EFFECTS_SHOWN_AT_FIRST)).map(
    ({ option, value, change, exact }) => [
      <>
        {ruleText(book, option, value)}
        {remarksUnder({ ...book.rules, [option]: value })
          .filter(({ code }) => !inForce.includes(code))
          .map((remark) => (
            <small key={remark.code}>{remarkText(remark)}</small>
          ))}
      </>,
      <EffectBar key="bar" share={change / largest} />,
      `${exact ? "" : "≈ "}${percentText(change, 2)}`,
    ],
  );
  return (
    <section class="plot" aria-label={words.title} aria-busy={status === "working"}>
      <h2>{words.title}</h2>
      <small>{words.help(compared ? words.rulesA : words.theseRules)}</small>
      {rows.length > 0 && <FigureTable label={words.title} head={words.head} rows={rows} />}
      {status !== "ready" && <Pending failed={status === "failed"} />}
      {sorted.length > EFFECTS_SHOWN_AT_FIRST && (
        <button type="button" class="pill" onClick={() => setShowAll(!showAll)}>
          {showAll ? words.fewer : words.all(sorted.length)}
        </button>
      )}
    </section>
  );
}

function SharePanel({ settings, results }: { settings: LabSettings; results: readonly SimResult[] }) {
  const words = labText.share;
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const copy = async () =>
    setNote(field.current && (await copyFrom(field.current)) ? words.copied : words.copyByHand);
  return (
    <section>
      <h2>{words.title}</h2>
      <div class="lab-share">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={words.link}
          value={new URL(href("lab", encodeLabLink(settings)), location.href).href}
        />
        <Button onClick={copy}>{words.copy}</Button>
        {results.flatMap((result, side) => {
          const name = results.length > 1 ? [labText.sides[side]] : [];
          return FORMATS.map(({ format, type, write }) => (
            <Button
              key={`${side}${format}`}
              onClick={() =>
                download(`${[result.game, "sim", ...name].join("-")}.${format}`, write(result), type)
              }
            >
              {[format.toUpperCase(), ...name].join(" ")}
            </Button>
          ));
        })}
      </div>
      {results.some(({ interrupted }) => interrupted) && <small>{words.stopped}</small>}
      <small aria-live="polite">{note}</small>
    </section>
  );
}

/** The bankroll plot and the rule effects are computed after the run, so that they take no core from it. */
export function Results({ run }: { run: LabRun<LabSettings> }) {
  const state = run.state.value;
  const { sides } = state;
  const [a, b] = run.settings.books;
  const results = sides.map(({ result }) => result);
  const { counting, bankroll } = results[0] ?? {};
  const sidesWithShoe = run.settings.books.flatMap(({ penetration }, side) =>
    penetration > 0 ? [side] : [],
  );
  const top = useRef<HTMLElement>(null);
  useEffect(() => {
    top.current?.scrollIntoView();
  }, []);
  return (
    <section ref={top}>
      <h2>{labText.figures.title}</h2>
      <small>
        {b && `${labText.side(0)}. `}
        {[gameWords(a).title, ...gameWords(a).felt(a.rules)].join(" · ")}
        {b && <br />}
        {b && labText.figures.otherwise(changesText(a, b) || labText.form.sameRules)}
      </small>
      <Statistics settings={run.settings} results={results} />
      {counting && <BetRamp label={labText.bets.played} ramp={counting.ramp} />}
      <ConvergencePlot sides={sides} />
      {counting && (
        <CountPlots sides={sides} plotted={sidesWithShoe} balanced={isBalanced({ book: a }, counting.tags)} />
      )}
      {!isRunning(state) && (
        <>
          {bankroll && <BankrollPlot sides={sides} bankroll={bankroll} />}
          <RuleEffects book={a} compared={Boolean(b)} />
          <SharePanel settings={run.settings} results={results} />
        </>
      )}
    </section>
  );
}
