import { useEffect, useRef } from "preact/hooks";
import { isBalanced } from "../../analysis/counting/systems.ts";
import { gameWords } from "../i18n/index.ts";
import { labText } from "../i18n/lab.ts";
import { changesText } from "../i18n/study-rules.ts";
import { Bets } from "./Bets.tsx";
import { FanPlot } from "./FanPlot.tsx";
import { isBusy, type LabRun } from "./lab-run.ts";
import { notesOf } from "./notes.ts";
import { Convergence, CountPlots } from "./Plots.tsx";
import { Share } from "./Share.tsx";
import { Figures } from "./Statistics.tsx";
import { Worths } from "./Worths.tsx";

/** The fan and the worths wait for the run's end, so that they take no core from it. */
export function Results({ run }: { run: LabRun }) {
  const state = run.state.value;
  const { sides } = state;
  const [a, b] = run.draft.books;
  const results = sides.map(({ result }) => result);
  const { counting, bankroll } = results[0] ?? {};
  const sidesWithShoe = run.draft.books.flatMap(({ penetration }, side) => (penetration > 0 ? [side] : []));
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
      <Figures results={results} notes={notesOf(run.draft, results)} />
      {counting && <Bets label={labText.bets.played} ramp={counting.ramp} />}
      <Convergence sides={sides} />
      {counting && (
        <CountPlots sides={sides} plotted={sidesWithShoe} balanced={isBalanced({ book: a }, counting.tags)} />
      )}
      {!isBusy(state) && (
        <>
          {bankroll && <FanPlot sides={sides} bankroll={bankroll} />}
          <Worths book={a} compared={Boolean(b)} />
          <Share draft={run.draft} results={results} />
        </>
      )}
    </section>
  );
}
