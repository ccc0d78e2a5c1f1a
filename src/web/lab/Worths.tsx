import { useEffect, useState } from "preact/hooks";
import type { OptionWorth } from "../../analysis/solver/option-worth.ts";
import { ruleRemarks } from "../../analysis/solver/rule-remarks.ts";
import type { Rulebook } from "../../core/game.ts";
import { labText } from "../i18n/lab.ts";
import { remarkText } from "../i18n/rule-remarks.ts";
import { percentText } from "../i18n/study.ts";
import { ruleText } from "../i18n/study-rules.ts";
import { gameAndRulesOf } from "../platform/house.ts";
import { Pending } from "../ui/Pending.tsx";
import { labLane } from "./crew.ts";
import { Table } from "./DataTable.tsx";

const words = labText.worths;
const SHOWN_AT_FIRST = 10;

/** `share` runs from −1 to 1. */
const Bar = ({ share }: { share: number }) => (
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

/** Solved one at a time in a worker of its own, and listed with the weightiest first. */
export function Worths({ book, compared }: { book: Rulebook; compared: boolean }) {
  const [worths, setWorths] = useState<readonly OptionWorth[]>([]);
  const [status, setStatus] = useState<"working" | "ready" | "failed">("working");
  const [showAll, setShowAll] = useState(false);
  useEffect(() => {
    const lane = labLane();
    lane
      .run(async (api) => {
        await api.openWorths(gameAndRulesOf(book));
        for (let worth = await api.nextWorth(); worth; worth = await api.nextWorth()) {
          const found = worth;
          setWorths((before) => [...before, found]);
        }
      })
      .then(
        () => setStatus("ready"),
        () => setStatus("failed"),
      )
      .finally(() => lane.close());
    return () => lane.close();
  }, [book]);

  const sorted = worths.toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const largest = Math.abs(sorted[0]?.change ?? 0) || 1;
  const inForce = ruleRemarks(book.rules).map(({ code }) => code);
  const rows = (showAll ? sorted : sorted.slice(0, SHOWN_AT_FIRST)).map(
    ({ option, value, change, exact }) => [
      <>
        {ruleText(book, option, value)}
        {ruleRemarks({ ...book.rules, [option]: value })
          .filter(({ code }) => !inForce.includes(code))
          .map((remark) => (
            <small key={remark.code}>{remarkText(remark)}</small>
          ))}
      </>,
      <Bar key="bar" share={change / largest} />,
      `${exact ? "" : "≈ "}${percentText(change, 2)}`,
    ],
  );
  return (
    <section class="plot" aria-label={words.title} aria-busy={status === "working"}>
      <h2>{words.title}</h2>
      <small>{words.help(compared)}</small>
      {rows.length > 0 && <Table label={words.title} head={words.head} rows={rows} />}
      {status !== "ready" && <Pending failed={status === "failed"} />}
      {sorted.length > SHOWN_AT_FIRST && (
        <button type="button" class="pill" onClick={() => setShowAll(!showAll)}>
          {showAll ? words.fewer : words.all(sorted.length)}
        </button>
      )}
    </section>
  );
}
