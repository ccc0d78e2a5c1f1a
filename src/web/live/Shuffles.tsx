import { useState } from "preact/hooks";
import { liveText } from "../i18n/screens.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { fetchHistory, requestErrorText } from "./api.ts";
import type { ShuffleFault } from "./evidence.ts";
import { ErrorMessage } from "./forms.tsx";
import type { LiveTable } from "./live-table.ts";
import { hasFault, type ShuffleCheck } from "./shuffle-check.ts";

const words = liveText.shuffles;

export function HistoryButton({ code }: { code: string }) {
  const [problem, setProblem] = useState<string>();
  async function save(): Promise<void> {
    setProblem(undefined);
    download(`upcard-${code}.json`, JSON.stringify(await fetchHistory(code)), "application/json");
  }
  return (
    <>
      <Button onClick={() => save().catch((error) => setProblem(requestErrorText(error)))}>
        {liveText.menu.history}
      </Button>
      <ErrorMessage text={problem} />
    </>
  );
}

export function shuffleStatusOf({ log, delayed }: ShuffleCheck) {
  if (hasFault(log.value)) return { state: "failed", icon: "shield-cross", text: words.failed } as const;
  const { passed } = log.value;
  return passed > 0 && !delayed.value
    ? ({ state: "passed", icon: "shield-tick", text: words.passed(passed) } as const)
    : ({ state: "waiting", icon: "shield", text: delayed.value ? words.delayed : words.waiting } as const);
}

export function ShuffleBadge({ table: { shuffleCheck, code } }: { table: LiveTable }) {
  const { state, icon, text } = shuffleStatusOf(shuffleCheck);
  return (
    <span data-shuffles={state}>
      <IconLink name={icon} label={`${words.title}: ${text}`} href={href("t", code, "shuffles")} />
    </span>
  );
}

function faultText(fault: ShuffleFault, revealed: boolean): string {
  if ("round" in fault) return liveText.faults[fault.kind](fault.round);
  return liveText.faults[fault.kind === "withheld" && revealed ? "unused" : fault.kind];
}

interface ShoeItemProps {
  number: number;
  text: string;
  fault: ShuffleFault | null | undefined;
  commitment: string;
  seed?: string | null;
}

const ShoeItem = ({ number, text, fault, commitment, seed }: ShoeItemProps) => (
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

export function Shuffles({ table: { shuffleCheck, code, status } }: { table: LiveTable }) {
  const { state, text } = shuffleStatusOf(shuffleCheck);
  const { shoes, findings } = shuffleCheck.log.value;
  const closed = status.value.state === "closed";
  return (
    <>
      <h2 data-shuffles={state}>{text}</h2>
      <p class="lead">{words.intro}</p>
      <ul class="panel shoes">
        {findings.toReversed().map(({ shoe, rounds, mixed, ...result }) => (
          <ShoeItem
            key={shoe}
            number={shoe}
            text={`${words.matches(rounds)} ${mixed ? words.mixed : words.notMixed}`}
            {...result}
          />
        ))}
        {shoes
          .filter(({ proof, fault }) => !closed || proof || fault)
          .toSorted((a, b) => a.number - b.number)
          .map(({ number, commitment, proof, seed, fault }) => (
            <ShoeItem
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
