import type { Exactness } from "../../analysis/solver/caveats.ts";
import { percentText, studyText } from "../i18n/study.ts";

/** Values of a whole game side by side, and why they fall short of exact, if they do. */
export const Figures = ({
  values,
  caveats,
}: { values: Record<string, number> } & Pick<Exactness, "caveats">) => (
  <>
    <dl class="chart-values">
      {Object.entries(values).map(([name, ev]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{percentText(ev, 3)}</dd>
        </div>
      ))}
    </dl>
    {caveats.map(({ code }) => (
      <small key={code}>{studyText.caveats[code]}</small>
    ))}
  </>
);
