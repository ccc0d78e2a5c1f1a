import { liveText } from "../i18n/live.ts";
import { href } from "../platform/router.ts";
import { IconLink } from "../ui/Icon.tsx";
import type { Fault } from "./evidence.ts";
import { HistoryButton } from "./forms.tsx";
import type { LiveTable } from "./live-table.ts";
import { hasFault, type ShuffleCheck } from "./shuffle-check.ts";

const words = liveText.shuffles;

export function standing({ notes, delayed }: ShuffleCheck) {
  if (hasFault(notes.value)) return { state: "failed", icon: "shield-cross", text: words.failed } as const;
  const { passed } = notes.value;
  return passed > 0 && !delayed.value
    ? ({ state: "passed", icon: "shield-tick", text: words.passed(passed) } as const)
    : ({ state: "waiting", icon: "shield", text: delayed.value ? words.delayed : words.waiting } as const);
}

export function ShuffleBadge({ table: { check, code } }: { table: LiveTable }) {
  const { state, icon, text } = standing(check);
  return (
    <span data-shuffles={state}>
      <IconLink name={icon} label={`${words.title}: ${text}`} href={href("t", code, "shuffles")} />
    </span>
  );
}

function faultText(fault: Fault, revealed: boolean): string {
  if ("round" in fault) return liveText.faults[fault.kind](fault.round);
  return liveText.faults[fault.kind === "withheld" && revealed ? "unused" : fault.kind];
}

interface ShoeProps {
  number: number;
  text: string;
  fault: Fault | null | undefined;
  commitment: string;
  seed?: string | null;
}

const Shoe = ({ number, text, fault, commitment, seed }: ShoeProps) => (
  <li>
    <b>{words.shoe(number)}</b>
    <p data-problem={fault ? true : undefined}>{fault ? faultText(fault, Boolean(seed)) : text}</p>
    <small>
      {words.commitment} <code>{commitment}</code>
    </small>
    {seed && (
      <small>
        {words.seed} <code>{seed}</code>
      </small>
    )}
  </li>
);

export function Shuffles({ table: { check, code, link } }: { table: LiveTable }) {
  const { state, text } = standing(check);
  const { shoes, findings } = check.notes.value;
  const closed = link.value.state === "closed";
  return (
    <>
      <h2 data-shuffles={state}>{text}</h2>
      <p class="lead">{words.intro}</p>
      <ul class="panel shoes">
        {findings.toReversed().map(({ shoe, rounds, mixed, ...finding }) => (
          <Shoe
            key={shoe}
            number={shoe}
            text={`${words.matches(rounds)} ${mixed ? words.mixed : words.notMixed}`}
            {...finding}
          />
        ))}
        {shoes
          .filter(({ proof, fault }) => !closed || proof || fault)
          .toSorted((a, b) => a.number - b.number)
          .map(({ number, commitment, proof, seed, fault }) => (
            <Shoe
              key={number}
              number={number}
              commitment={commitment}
              fault={fault}
              text={seed || closed ? words.retired : proof ? words.inUse : words.next}
            />
          ))}
      </ul>
      <small>{words.limits}</small>
      <HistoryButton code={code} />
    </>
  );
}
