import { useState } from "preact/hooks";
import { NIGHT_PAUSE_HOURS } from "../../table/live/protocol.ts";
import { amountText, netText } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { DataTable } from "../ui/Tables.tsx";
import { server } from "./api.ts";
import type { LiveSession } from "./live-session.ts";
import { useFetched } from "./use-fetched.ts";

const words = liveText.standings;
const SPANS = ["tonight", "allTime"] as const;

export const Net = ({ net }: { net: number }) => (
  <strong class="winnings" data-sign={Math.sign(net)}>
    {netText(net)}
  </strong>
);

export function Standings({ table }: { table: LiveSession }) {
  const standings = useFetched(() => server.fetchStandings(table.code), [table.lastSettled.value]);
  const [chosen, setChosen] = useState<(typeof SPANS)[number]>();
  if (typeof standings === "string") return <p class="lead">{standings}</p>;
  if (standings.allTime.length === 0) return <p class="lead">{liveText.rounds.none}</p>;
  const span = chosen ?? (standings.tonight.length > 0 ? "tonight" : "allTime");
  const rows = standings[span].map(({ name, rounds, net }) => [
    name,
    amountText(rounds),
    <Net key="net" net={net} />,
  ]);
  return (
    <div class="stack standings">
      <div class="pills">
        {SPANS.map((each) => (
          <button
            key={each}
            type="button"
            class="pill"
            aria-pressed={each === span}
            onClick={() => setChosen(each)}
          >
            {words[each]}
          </button>
        ))}
      </div>
      {rows.length === 0 ? (
        <p class="lead">{words.noneTonight}</p>
      ) : (
        <DataTable label={words[span]} head={[words.player, words.rounds, words.net]} rows={rows} />
      )}
      <small>{words.help(NIGHT_PAUSE_HOURS)}</small>
    </div>
  );
}
