import "./review.css";
import { useEffect } from "preact/hooks";
import { priceBacklog } from "../storage/journal/journal.ts";
import { modeNamed } from "../storage/modes.ts";
import { DataScreen } from "./DataPage.tsx";
import { Replay } from "./ReplayPage.tsx";
import { Lifetime } from "./SummaryPage.tsx";

/** `path` is `data`, or a mode followed by `page/N` or `round/N`. */
export function Review({ path: [subject, part, number] }: { path: readonly string[] }) {
  useEffect(() => void priceBacklog(), []);
  const mode = modeNamed(subject);
  const which = Math.max(1, Number.parseInt(number ?? "", 10) || 1);
  if (subject === "data") return <DataScreen done={part} />;
  if (mode && part === "round") return <Replay key={`${mode.id} ${which}`} mode={mode} place={which} />;
  return <Lifetime chosen={mode} page={which} />;
}
