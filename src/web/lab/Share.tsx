import { useRef, useState } from "preact/hooks";
import { simCsv } from "../../analysis/simulator/csv.ts";
import type { SimResult } from "../../analysis/simulator/result.ts";
import { printableJson } from "../../util/text.ts";
import { labText } from "../i18n/lab.ts";
import { copyFrom } from "../platform/copy.ts";
import { download } from "../platform/download.ts";
import { href } from "../platform/router.ts";
import { Button } from "../ui/Button.tsx";
import type { Draft } from "./lab-settings.ts";
import { writeLink } from "./link.ts";

const words = labText.share;
const FORMATS = [
  { format: "csv", type: "text/csv", write: simCsv },
  {
    format: "json",
    type: "application/json",
    write: (result: SimResult) => `${printableJson(result)}\n`,
  },
];

export function Share({ draft, results }: { draft: Draft; results: readonly SimResult[] }) {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const copy = async () =>
    setNote(field.current && (await copyFrom(field.current)) ? words.copied : words.copyByHand);
  return (
    <section>
      <h2>{words.title}</h2>
      <div class="lab-share">
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={words.link}
          value={new URL(href("lab", writeLink(draft)), location.href).href}
        />
        <Button onClick={copy}>{words.copy}</Button>
        {results.flatMap((result, side) => {
          const name = results.length > 1 ? [labText.sides[side]] : [];
          return FORMATS.map(({ format, type, write }) => (
            <Button
              key={`${side}${format}`}
              onClick={() =>
                download(`${[result.game, "sim", ...name].join("-")}.${format}`, write(result), type)
              }
            >
              {[format.toUpperCase(), ...name].join(" ")}
            </Button>
          ));
        })}
      </div>
      {results.some(({ interrupted }) => interrupted) && <small>{words.stopped}</small>}
      <small aria-live="polite">{note}</small>
    </section>
  );
}
