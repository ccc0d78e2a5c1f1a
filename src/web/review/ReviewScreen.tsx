import "./review.css";
import { useEffect } from "preact/hooks";
import { priceBacklog } from "../storage/journal/journal.ts";
import { modeNamed } from "../storage/modes.ts";
import { DataPage } from "./DataPage.tsx";
import { ReplayPage } from "./ReplayPage.tsx";
import { SummaryPage } from "./SummaryPage.tsx";

/** `path` is `data`, or a mode followed by `page/N` or `round/N`. */
export function ReviewScreen({ path: [subject, part, number] }: { path: readonly string[] }) {
  useEffect(() => void priceBacklog(), []);
  const mode = modeNamed(subject);
  const which = Math.max(1, Number.parseInt(number ?? "", 10) || 1);
  if (subject === "data") return <DataPage done={part} />;
  if (mode && part === "round") return <ReplayPage key={`${mode.id} ${which}`} mode={mode} place={which} />;
  return <SummaryPage chosen={mode} page={which} />;
}
