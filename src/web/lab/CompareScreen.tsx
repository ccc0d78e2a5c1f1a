import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { labText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { LabForm } from "./LabForm.tsx";
import { isRunning, LabRun, type LabRunState } from "./lab-run.ts";
import {
  decodeLabLink,
  defaultSettings,
  encodeLabLink,
  type LabSettings,
  simOptionsOf,
  withSeed,
} from "./lab-settings.ts";
import { Results } from "./Results.tsx";
import { RunStatus } from "./RunStatus.tsx";

const words = labText.run;
/** The usual system setting for the longest gap between the two presses of a double click. */
const DOUBLE_PRESS_MS = 500;

interface RunBarProps {
  state: LabRunState | undefined;
  settings: LabSettings;
  onRun(): void;
  onStop(): void;
}

function RunBar({ state, settings, onRun, onStop }: RunBarProps) {
  const busy = state !== undefined && isRunning(state);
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
      <RunStatus state={state} />
      <Button tone={busy ? "plain" : "primary"} onClick={press}>
        {busy ? words.stop : words.start}
      </Button>
    </div>
  );
}

/** `link` is the settings encoded in the address. A new link starts its run, and the run shown rewrites the link. */
export function CompareScreen({ link }: { link: string }) {
  const [settings, setSettings] = useState(defaultSettings);
  const [linkProblem, setLinkProblem] = useState<string>();
  const [runs, setRuns] = useState<{
    latest?: LabRun<LabSettings>;
    earlier?: LabRun<LabSettings> | undefined;
  }>({});
  const ownLink = useRef("");
  const { latest, earlier } = runs;
  // A refused run leaves the last results in place.
  const shown = latest?.state.value.sides.length ? latest : earlier;

  function start(chosen: LabSettings, previous?: LabRun<LabSettings>): void {
    setLinkProblem(undefined);
    setRuns({ latest: new LabRun(withSeed(chosen), simOptionsOf), earlier: previous });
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
      <Page title={labText.compare} parent={href("lab")}>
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
