import type { SettledRecord } from "../../history/record.ts";
import { ROUNDS_PER_PAGE } from "../../table/live/protocol.ts";
import { amountText } from "../i18n/index.ts";
import { liveText, reviewText } from "../i18n/screens.ts";
import { href, replaceRoute } from "../platform/router.ts";
import { inHundredths } from "../storage/journal/records.ts";
import { Button } from "../ui/Button.tsx";
import { Placeholder, TitleBar } from "../ui/Page.tsx";
import { server } from "./api.ts";
import { RowLink } from "./forms.tsx";
import type { LiveSession } from "./live-session.ts";
import { prepareReplay, ReplayTable } from "./Replay.tsx";
import { Net } from "./Standings.tsx";
import { useFetched } from "./use-fetched.ts";

const words = liveText.rounds;

/** Each player's result. A banker takes the other side of every bet. */
function resultsOf({ banker, bets, nets }: SettledRecord): [string, number][] {
  const results = new Map<string, number>();
  const credit = (name: string, net: number) =>
    results.set(name, inHundredths((results.get(name) ?? 0) + net));
  bets.forEach(({ player }, index) => {
    credit(player, nets[index] ?? 0);
    if (banker !== null) credit(banker, -(nets[index] ?? 0));
  });
  return [...results];
}

/** A page of the table's rounds. The latest page, which has no `before`, keeps up with the play. */
export function PastRounds({ table, before }: { table: LiveSession; before: number | undefined }) {
  const { code } = table;
  const last = table.lastSettled.value;
  const rounds = useFetched(() => server.fetchRounds(code, before), [before, before === undefined && last]);
  if (typeof rounds === "string") return <p class="lead">{rounds}</p>;
  const oldest = rounds.at(-1)?.record.number;
  if (oldest === undefined) return <p class="lead">{words.none}</p>;
  const turnTo = (next: number) =>
    replaceRoute(href("t", code, "rounds", ...(next > last ? [] : [`${next}`])));
  return (
    <>
      <div class="panel past-rounds">
        {rounds.map(({ record }) => (
          <RowLink key={record.number} to={href("t", code, "round", `${record.number}`)}>
            <span>
              <b>{reviewText.round(amountText(record.number))}</b>
              <small>
                {resultsOf(record).map(([name, net]) => (
                  <span key={name}>
                    <bdi>{name}</bdi> <Net net={net} />{" "}
                  </span>
                ))}
              </small>
            </span>
          </RowLink>
        ))}
      </div>
      {oldest > 1 && <Button onClick={() => turnTo(oldest)}>{words.earlier}</Button>}
      {before !== undefined && (
        <Button onClick={() => turnTo(before + ROUNDS_PER_PAGE)}>{words.later}</Button>
      )}
    </>
  );
}

export function PastRoundPage({ table, number }: { table: LiveSession; number: number }) {
  const player = table.me.value;
  const replay = useFetched(async () => {
    const [round] = await server.fetchRounds(table.code, number + 1);
    return { found: round?.record.number === number && prepareReplay({ ...round, where: "live", player }) };
  }, [player]);
  const found = typeof replay !== "string" && replay.found;
  return (
    <div class="table-screen replay" data-game={found ? found.book.id : undefined}>
      <TitleBar title={reviewText.round(amountText(number))} parent={href("t", table.code, "rounds")} />
      {found ? (
        <ReplayTable {...found} />
      ) : (
        <Placeholder text={typeof replay === "string" ? replay : words.missing} />
      )}
    </div>
  );
}
