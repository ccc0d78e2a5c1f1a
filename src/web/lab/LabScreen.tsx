import "./lab.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { labText } from "../i18n/lab.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { Page } from "../ui/Page.tsx";
import { LabForm } from "./LabForm.tsx";
import { LabRun } from "./lab-run.ts";
import { type Draft, usualDraft, withSeed } from "./lab-settings.ts";
import { readLink, writeLink } from "./link.ts";
import { Results } from "./Results.tsx";
import { RunBar } from "./RunBar.tsx";

/** `link` is the address's account of a run. A new one starts that run, and the run on show writes its own. */
export function LabScreen({ link }: { link: string }) {
  const [draft, setDraft] = useState(usualDraft);
  const [linkProblem, setLinkProblem] = useState<string>();
  const [runs, setRuns] = useState<{ latest?: LabRun; earlier?: LabRun | undefined }>({});
  const ownLink = useRef("");
  const { latest, earlier } = runs;
  // A refused run leaves the last results in place.
  const shown = latest?.state.value.sides.length ? latest : earlier;

  function start(wanted: Draft, kept?: LabRun): void {
    setLinkProblem(undefined);
    setRuns({ latest: new LabRun(withSeed(wanted)), earlier: kept });
  }

  useEffect(() => () => latest?.stop(), [latest]);
  useLayoutEffect(() => {
    if (!shown) return;
    ownLink.current = writeLink(shown.draft);
    replaceRoute(href("lab", ownLink.current));
  }, [shown]);
  useEffect(() => {
    if (link === ownLink.current) return;
    ownLink.current = link;
    const read = link ? readLink(link) : undefined;
    const linked = read && "draft" in read ? read.draft : undefined;
    setDraft(linked ?? usualDraft());
    setLinkProblem(read && "problem" in read ? read.problem : undefined);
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
          <LabForm draft={draft} onChange={setDraft} />
          {shown ? <Results key={shown} run={shown} /> : <p class="lead lab-empty">{labText.empty}</p>}
        </div>
        <RunBar
          state={refusal ?? latest?.state.value}
          draft={draft}
          onRun={() => start(draft, shown)}
          onStop={() => latest?.stop()}
        />
      </Page>
    </div>
  );
}
