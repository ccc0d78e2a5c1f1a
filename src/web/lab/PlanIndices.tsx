import { useRef, useState } from "preact/hooks";
import type { Indices } from "../../analysis/counting/indices.ts";
import type { Plan } from "../../analysis/counting/plan.ts";
import { rulebook } from "../../games/index.ts";
import { indexText } from "../i18n/screens.ts";
import { IndexStudy } from "./IndexStudy.tsx";

interface PlanIndicesProps {
  /** `undefined` while a run is under way. */
  plan: Plan | undefined;
  onOwnIndices(indices: Indices | undefined): void;
}

/**
 * The study of a plan's indices. It takes a second of solving, so it starts only once it is opened. It keeps the last
 * plan during a run, because a person's file starts one.
 */
export function PlanIndices({ plan: latest, onOwnIndices }: PlanIndicesProps) {
  const [wasOpened, setOpened] = useState(false);
  const kept = useRef(latest);
  kept.current = latest ?? kept.current;
  const plan = kept.current;
  if (!plan) return null;
  return (
    <details class="lab-fold plan-indices" onToggle={() => setOpened(true)}>
      <summary>{indexText.title}</summary>
      {wasOpened && (
        <IndexStudy
          book={rulebook(plan.game, { rules: plan.rules })}
          count={plan.count}
          ramp={plan.bets.map(({ count, bet, ...hands }) => ({
            from: count,
            units: bet / plan.min,
            ...hands,
          }))}
          played={plan}
          unitsToChipsAnHour={plan.min * plan.roundsPerHour}
          onOwnIndices={onOwnIndices}
        />
      )}
    </details>
  );
}
