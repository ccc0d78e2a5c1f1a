import { useEffect, useState } from "preact/hooks";
import { at } from "../../util/data.ts";
import { labText } from "../i18n/lab.ts";
import { Pending } from "../ui/Pending.tsx";
import { type Fan, PATHS } from "./bankroll-paths.ts";
import { labLane } from "./crew.ts";
import type { Side } from "./lab-run.ts";
import { numberText, shortText, tickPercentText } from "./numbers.ts";
import { Plot } from "./Plot.tsx";
import { sideOf } from "./Plots.tsx";
import { sideHeads } from "./Statistics.tsx";

const words = labText.plots;
const MARKS_A_ROW = 4;

export function FanPlot({ sides, bankroll }: { sides: readonly Side[]; bankroll: number }) {
  const [fans, setFans] = useState<Fan[] | "failed">();
  useEffect(() => {
    const lanes = sides.map(labLane);
    const close = (): void => {
      for (const lane of lanes) lane.close();
    };
    Promise.all(sides.map(({ spec }, side) => at(lanes, side).run((api) => api.fan(spec, bankroll))))
      .then(setFans, () => setFans("failed"))
      .finally(close);
    return close;
  }, [sides, bankroll]);
  if (!Array.isArray(fans)) {
    return (
      <section class="plot">
        <h2>{words.fan}</h2>
        <Pending failed={fans === "failed"} />
      </section>
    );
  }

  const rounds = fans[0]?.rounds ?? [];
  const ruined = fans.map(
    (fan, side) => `${fans.length > 1 ? `${labText.sides[side]} ` : ""}${tickPercentText(fan.ruined)}`,
  );
  const traces = fans.map(({ lowest, low, median, high, highest }, side) => ({
    ...sideOf(side),
    values: median,
    bands: [
      [lowest, highest],
      [low, high],
    ] as const,
  }));
  const cellsAt = (mark: number) =>
    fans.map(({ lowest, median, highest }, side) => (
      <span key={side}>
        {numberText(at(median, mark))}
        <small>{words.range(numberText(at(lowest, mark)), numberText(at(highest, mark)))}</small>
      </span>
    ));
  return (
    <Plot
      title={words.fan}
      help={words.fanHelp(PATHS, ruined.join(", "))}
      drawing={{ x: { label: words.rounds, values: rounds, text: shortText }, traces, yText: numberText }}
      table={{
        head: [words.rounds, ...sideHeads(fans, labText.form.labels.bankroll)],
        rows: rounds.flatMap((played, mark) =>
          mark % MARKS_A_ROW ? [] : [[numberText(played), ...cellsAt(mark)]],
        ),
      }}
    />
  );
}
