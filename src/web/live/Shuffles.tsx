import { useState } from "preact/hooks";
import type { ShuffleFault } from "../../client/evidence.ts";
import { hasFault } from "../../client/shuffle-check.ts";
import { liveText } from "../i18n/screens.ts";
import { download } from "../platform/export.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { IconLink } from "../ui/Icon.tsx";
import { requestErrorText, server } from "./api.ts";
import { ErrorMessage } from "./forms.tsx";
import type { LiveSession, ShuffleStatus } from "./live-session.ts";

const words = liveText.shuffles;

export function HistoryButton({ code }: { code: string }) {
  const [problem, setProblem] = useState<string>();
  async function save(): Promise<void> {
    setProblem(undefined);
    download(`upcard-${code}.json`, JSON.stringify(await server.fetchHistory(code)), "application/json");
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

export function shuffleStatusOf({ log, isDelayed }: ShuffleStatus) {
  if (hasFault(log)) return { state: "failed", icon: "shield-cross", text: words.failed } as const;
  const { passed } = log;
  return passed > 0 && !isDelayed
    ? ({ state: "passed", icon: "shield-tick", text: words.passed(passed) } as const)
    : ({ state: "waiting", icon: "shield", text: isDelayed ? words.delayed : words.waiting } as const);
}

export function ShuffleBadge({ table: { shuffles, code } }: { table: LiveSession }) {
  const { state, icon, text } = shuffleStatusOf(shuffles.value);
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

export function Shuffles({ table: { shuffles, code, status } }: { table: LiveSession }) {
  const { state, text } = shuffleStatusOf(shuffles.value);
  const { shoes, findings } = shuffles.value.log;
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
