import { MOST_SEATS_ASKED, type SeatSummary } from "../../table/live/protocol.ts";
import { amountText, t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { server } from "./api.ts";
import { gameTitle, RowLink, tableTitle } from "./forms.tsx";
import { heldSeats } from "./identity.ts";
import { useFetched } from "./use-fetched.ts";

const words = liveText.lobby;
const MOST_SHOWN = 5;
const DAY_MS = 86_400_000;

/** A seat that the server does not know is not shown. Its token is kept, in case the table is restored. */
async function findRecentSeats(): Promise<SeatSummary[]> {
  const held = heldSeats();
  const found: SeatSummary[] = [];
  while (held.length > 0 && found.length < MOST_SHOWN)
    found.push(...(await server.findSeats(held.splice(0, MOST_SEATS_ASKED))).filter((seat) => seat !== null));
  return found.slice(0, MOST_SHOWN);
}

function dayText(time: number): string {
  const midnight = (of: number): number => new Date(of).setHours(0, 0, 0, 0);
  const days = Math.max(0, Math.round((midnight(Date.now()) - midnight(time)) / DAY_MS));
  return new Intl.RelativeTimeFormat(t.locale, { numeric: "auto" }).format(-days, "day");
}

function RecentTable({ seat }: { seat: SeatSummary }) {
  const { code, game, people, purse, playedAt } = seat;
  const yours = [
    purse === null ? liveText.menu.watching : t.common.chips(amountText(purse)),
    playedAt !== null && words.played(dayText(playedAt)),
  ];
  return (
    <RowLink to={href("t", code)}>
      <span class="table-summary">
        <b>{tableTitle(seat)}</b>
        <small>{[gameTitle(game), people.join(", ")].filter(Boolean).join(" · ")}</small>
        <small>{yours.filter(Boolean).join(" · ")}</small>
      </span>
    </RowLink>
  );
}

export function RecentTables() {
  const seats = useFetched(findRecentSeats, []);
  if (heldSeats().length === 0 || seats.length === 0) return null;
  return (
    <>
      <h2>{words.recent}</h2>
      {typeof seats === "string" ? (
        <p class="lead">{seats}</p>
      ) : (
        <div class="panel recent-tables">
          {seats.map((seat) => (
            <RecentTable key={seat.code} seat={seat} />
          ))}
        </div>
      )}
    </>
  );
}
