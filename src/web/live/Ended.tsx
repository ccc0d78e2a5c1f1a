import { href, replaceRoute } from "../router.ts";
import { liveText } from "../text/live.ts";
import { Button } from "../ui/Button.tsx";
import { Bar } from "../ui/Page.tsx";
import type { Ending, LiveTable } from "./live-table.ts";
import { HistoryButton } from "./parts.tsx";
import { standing } from "./Shuffles.tsx";

export function Ended({ table, ending }: { table: LiveTable; ending: Ending }) {
  const { code, check } = table;
  const [title, help] = liveText.endings[ending];
  const shuffles = standing(check);
  function rejoin(): void {
    replaceRoute(href("t", code));
    table.join();
  }
  return (
    <>
      <Bar title={liveText.tableNamed(code)} />
      <main class="placeholder ended">
        <h2>{title}</h2>
        <p role="status">{help}</p>
        {ending === "closed" && shuffles.state !== "waiting" && (
          <a data-shuffles={shuffles.state} href={href("t", code, "shuffles")}>
            {shuffles.text}
          </a>
        )}
        {ending === "closed" && <HistoryButton code={code} />}
        {(ending === "replaced" || ending === "failed" || ending === "left") && (
          <Button tone="primary" onClick={rejoin}>
            {liveText.rejoin[ending]}
          </Button>
        )}
        <a class="button" href={href("friends")}>
          {liveText.otherTables}
        </a>
      </main>
    </>
  );
}
