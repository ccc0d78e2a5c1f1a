import { useState } from "preact/hooks";
import type { SeatClaim } from "../../table/live/protocol.ts";
import { amountText, t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { server } from "./api.ts";
import { TableSummary } from "./forms.tsx";
import { tokenFor } from "./identity.ts";
import type { LiveSession } from "./live-session.ts";
import { ShareLink } from "./ShareLink.tsx";
import { seatLink } from "./seat-links.ts";
import { useFetched } from "./use-fetched.ts";

const words = liveText.seat;

/** The link is shown only when asked for, since anyone who sees the screen could scan it. */
function PrivateLink({ code, token, label }: { code: string; token: string; label: string }) {
  const [isShown, setShown] = useState(false);
  if (!isShown) return <Button onClick={() => setShown(true)}>{label}</Button>;
  return (
    <ShareLink link={seatLink({ code, token })} label={words.link}>
      <p class="caution">{words.keepPrivate}</p>
    </ShareLink>
  );
}

export const CarrySeat = ({ table }: { table: LiveSession }) => (
  <>
    <p class="lead">{words.carryHelp}</p>
    <PrivateLink code={table.code} token={table.token} label={words.show} />
  </>
);

/** The host's page for someone who has lost their link, or was removed. */
export function LetBack({ table }: { table: LiveSession }) {
  const { code, players, away, spectators, standsInFor, host } = table.snapshot.value;
  const here = [...players.map(({ name }) => name).filter((name) => !away.includes(name)), ...spectators];
  const members = useFetched(() => server.fetchMembers(code, table.token), [here.join(), host]);
  const [chosen, setChosen] = useState<string>();
  const [made, setMade] = useState<{ name: string; returnKey: string }>();
  if (made) {
    return (
      <ShareLink link={seatLink({ code, returnKey: made.returnKey })} label={words.link}>
        <h2>{made.name}</h2>
        <p class="caution">{words.sendTo(made.name)}</p>
      </ShareLink>
    );
  }
  if (typeof members === "string") return <p class="lead">{members}</p>;
  const absent = members.filter(({ name }) => !here.includes(name) && name !== standsInFor);
  const member = absent.find(({ name }) => name === chosen) ?? absent[0];
  if (!member) return <p class="lead">{words.nobodyAway}</p>;
  async function letBack(name: string): Promise<void> {
    const returnKey = await table.letBack(name);
    if (returnKey) setMade({ name, returnKey });
  }
  return (
    <>
      <p class="lead">{words.letBackHelp}</p>
      <div class="panel">
        <Select
          label={words.who}
          value={member}
          values={absent}
          nameOf={({ name, removed }) => (removed ? words.removed(name) : name)}
          onChange={({ name }) => setChosen(name)}
        />
      </div>
      <Button tone="primary" onClick={() => letBack(member.name)}>
        {words.makeLink(member.name)}
      </Button>
    </>
  );
}

interface SeatLinkPageProps {
  claim: SeatClaim;
  onAnswer(isTaken: boolean): void;
}

/** Says whose seat a private link opens, and which other seat this browser would give up for it. */
export function SeatLinkPage({ claim, onAnswer }: SeatLinkPageProps) {
  const { code } = claim;
  const token = tokenFor(code);
  const [tries, setTries] = useState(0);
  const seats = useFetched(
    () => server.findSeats(token ? [claim, { code, token }] : [claim]),
    [token, tries],
  );
  const [offered, held] = typeof seats === "string" ? [] : seats;
  const other = held && held.name !== offered?.name ? held : undefined;
  return (
    <Page title={liveText.tableNamed(code)}>
      {!offered && <p role="status">{typeof seats === "string" ? seats : words.deadLink}</p>}
      {typeof seats === "string" && seats !== t.common.loading && (
        <Button onClick={() => setTries(tries + 1)}>{t.common.retry}</Button>
      )}
      {typeof seats !== "string" && !offered && (
        <Button onClick={() => onAnswer(false)}>{words.toTable}</Button>
      )}
      {offered && (
        <>
          <div class="door" data-game={offered.game}>
            <TableSummary table={offered} />
          </div>
          <p>
            {words.opens(
              offered.name,
              offered.purse === null ? null : t.common.chips(amountText(offered.purse)),
            )}
          </p>
          {other && token && (
            <>
              <p class="caution">{words.holdsOther(other.name)}</p>
              <PrivateLink code={code} token={token} label={words.showFor(other.name)} />
              <Button tone="primary" onClick={() => onAnswer(false)}>
                {words.stay(other.name)}
              </Button>
            </>
          )}
          <Button tone={other ? "danger" : "primary"} onClick={() => onAnswer(true)}>
            {(other ? words.change : words.take)(offered.name)}
          </Button>
        </>
      )}
    </Page>
  );
}
