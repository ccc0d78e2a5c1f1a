import "./lab.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { labText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { compactText, durationText } from "./figures.tsx";
import { LabForm } from "./LabForm.tsx";
import { isRunning, LabRun, type LabRunState, type SideProgress } from "./lab-run.ts";
import { decodeLabLink, defaultSettings, encodeLabLink, type LabSettings, withSeed } from "./lab-settings.ts";
import { Results } from "./Results.tsx";

const words = labText.run;
/** The usual system setting for the longest gap between the two presses of a double click. */
const DOUBLE_PRESS_MS = 500;

const sumOver = (sides: readonly SideProgress[], pick: (side: SideProgress) => number): number =>
  sides.reduce((sum, side) => sum + pick(side), 0);

function roundsText(sides: readonly SideProgress[]): string {
  const [a = "", b] = sides.map(({ result }) => words.rounds(compactText(result.rounds)));
  if (b === undefined) return a;
  return a === b ? words.each(a) : words.apart(a, b);
}

function statusText({ status, sides, seconds, problem }: LabRunState): string {
  if (problem) return problem;
  if (sides.length === 0) return status === "stopped" ? words.stoppedEarly : words.preparing;
  const rounds = roundsText(sides);
  if (status === "done") return words.done(rounds, durationText(seconds));
  if (status === "stopped") return words.stopped(rounds);
  return words.running(rounds, durationText(Math.max(...sides.map(({ secondsLeft }) => secondsLeft))));
}

interface RunBarProps {
  state: LabRunState | undefined;
  settings: LabSettings;
  onRun(): void;
  onStop(): void;
}

function RunBar({ state, settings, onRun, onStop }: RunBarProps) {
  const busy = state !== undefined && isRunning(state);
  const sides = state?.sides ?? [];
  const share = sumOver(sides, ({ result }) => result.rounds) / sumOver(sides, (side) => side.expectedRounds);
  const lastPress = useRef({ at: Number.NEGATIVE_INFINITY, busy, settings });

  /** Run and Stop share one button, so the second press of a double tap is ignored: it would undo the first. */
  function press(): void {
    const last = lastPress.current;
    const at = performance.now();
    if (at - last.at < DOUBLE_PRESS_MS && busy !== last.busy && settings === last.settings) return;
    lastPress.current = { at, busy, settings };
    (busy ? onStop : onRun)();
  }

  return (
    <div class="page-foot" data-status={state?.status}>
      <div>
        <p role="status" aria-busy={busy} data-problem={state?.problem ? true : undefined}>
          {state && statusText(state)}
        </p>
        {busy && <progress aria-label={words.progress} value={share || 0} />}
      </div>
      <Button tone={busy ? "plain" : "primary"} onClick={press}>
        {busy ? words.stop : words.start}
      </Button>
    </div>
  );
}

/** `link` is the settings encoded in the address. A new link starts its run, and the run shown rewrites the link. */
export function LabScreen({ link }: { link: string }) {
  const [settings, setSettings] = useState(defaultSettings);
  const [linkProblem, setLinkProblem] = useState<string>();
  const [runs, setRuns] = useState<{ latest?: LabRun; earlier?: LabRun | undefined }>({});
  const ownLink = useRef("");
  const { latest, earlier } = runs;
  // A refused run leaves the last results in place.
  const shown = latest?.state.value.sides.length ? latest : earlier;

  function start(chosen: LabSettings, previous?: LabRun): void {
    setLinkProblem(undefined);
    setRuns({ latest: new LabRun(withSeed(chosen)), earlier: previous });
  }

  useEffect(() => () => latest?.stop(), [latest]);
  useLayoutEffect(() => {
    if (!shown) return;
    ownLink.current = encodeLabLink(shown.settings);
    replaceRoute(href("lab", ownLink.current));
  }, [shown]);
  useEffect(() => {
    if (link === ownLink.current) return;
    ownLink.current = link;
    const { settings: linked, problem } = link ? decodeLabLink(link) : {};
    setSettings(linked ?? defaultSettings());
    setLinkProblem(problem);
    if (linked) start(linked);
    else setRuns({});
  }, [link]);

  const refusal = linkProblem
    ? ({ status: "failed", sides: [], seconds: 0, problem: linkProblem } as const)
    : undefined;
  return (
    <div class="lab">
      <Page title={labText.title}>
        <div class="lab-columns">
          <LabForm settings={settings} onChange={setSettings} />
          {shown ? <Results key={shown} run={shown} /> : <p class="lead lab-empty">{labText.empty}</p>}
        </div>
        <RunBar
          state={refusal ?? latest?.state.value}
          settings={settings}
          onRun={() => start(settings, shown)}
          onStop={() => latest?.stop()}
        />
      </Page>
    </div>
  );
}
