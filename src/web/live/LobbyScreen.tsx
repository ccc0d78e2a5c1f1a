import "./live.css";
import { useEffect, useState } from "preact/hooks";
import { CODE_LENGTH, CODE_PATTERN, type TableInfo } from "../../table/live/protocol.ts";
import { t } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { TextField } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";
import { requestErrorText, server } from "./api.ts";
import { ErrorMessage, Form, NameField, RowLink, TableSummary, usePlayerName } from "./forms.tsx";
import { RecentTables } from "./RecentTables.tsx";
import { acceptSeatLink } from "./seat-links.ts";
import { OpenTablePage } from "./TableSetup.tsx";

const words = liveText.lobby;
const REFRESH_MS = 10_000;

function ListedTables() {
  const [tables, setTables] = useState<readonly TableInfo[] | string>(t.common.loading);
  useEffect(() => {
    const refresh = () => server.listTables().then(setTables, (error) => setTables(requestErrorText(error)));
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    void refresh();
    return () => clearInterval(timer);
  }, []);
  if (typeof tables === "string") return <p class="lead">{tables}</p>;
  if (tables.length === 0) return <p class="lead">{words.none}</p>;
  return (
    <div class="panel">
      {tables.map((table) => (
        <RowLink key={table.code} to={href("t", table.code)}>
          <TableSummary table={table} />
        </RowLink>
      ))}
    </div>
  );
}

/** Long enough for a whole invitation pasted from a chat. */
const LONGEST_PASTE = 2000;

/** The code in an invitation link, or else the text as it is. */
const codeIn = (text: string): string => /#\/?t\/(\w+)/i.exec(text)?.[1] ?? text;

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  function join(): void {
    const code = codeIn(typed).toUpperCase().replace(/[\s-]/g, "");
    if (CODE_PATTERN.test(code)) {
      acceptSeatLink(typed);
      location.hash = href("t", code);
    } else setProblem(words.badCode(CODE_LENGTH));
  }
  return (
    <Form onSubmit={join}>
      <div class="panel code-field">
        <TextField label={words.code} maxLength={LONGEST_PASTE} value={typed} onChange={setTyped} />
      </div>
      <ErrorMessage text={problem} />
      <button type="submit" class="button">
        {words.join}
      </button>
    </Form>
  );
}

function LobbyPage() {
  const [name, setName] = usePlayerName();
  return (
    <Page title={t.home.friends}>
      <NameField name={name} onChange={setName} />
      <a class="button" data-tone="primary" href={href("friends", "new")}>
        {words.open}
      </a>
      <RecentTables />
      <h2>{words.joinHeading}</h2>
      <JoinByCode />
      <h2>{words.tables}</h2>
      <ListedTables />
    </Page>
  );
}

export const LobbyScreen = ({ opening }: { opening: boolean }) =>
  opening ? <OpenTablePage /> : <LobbyPage />;
