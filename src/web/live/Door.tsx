import { useEffect, useState } from "preact/hooks";
import type { TableInfo } from "../../table/live/protocol.ts";
import { RefusalError } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/live.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { findTable, troubleText } from "./api.ts";
import { Ended } from "./ExitPage.tsx";
import { Form, NameField, Problem, TableSummary, useName } from "./forms.tsx";
import { nameProblem } from "./identity.ts";
import type { Ending, LiveTable } from "./live-table.ts";

const words = liveText.lobby;

/** Where a link leads someone who has not been to the table before. */
export function Door({ table }: { table: LiveTable }) {
  const [name, setName] = useName();
  const [info, setInfo] = useState<TableInfo>();
  const [gone, setGone] = useState<Ending>();
  const [problem, setProblem] = useState(table.link.peek().why);
  useEffect(() => {
    findTable(table.code).then(setInfo, (error) => {
      const code = error instanceof RefusalError && error.code;
      if (code === "not-found" || code === "closed") setGone(code);
      else setProblem(troubleText(error));
    });
  }, [table]);
  if (gone) return <Ended table={table} ending={gone} />;

  function join(watch: boolean): void {
    setProblem(nameProblem(name));
    if (!nameProblem(name)) table.join({ name, watch });
  }
  const full = info && info.seated >= info.seats;
  return (
    <Page title={liveText.tableNamed(table.code)}>
      <div class="door" data-game={info?.game}>
        {info && <TableSummary table={info} />}
      </div>
      <Form onSubmit={() => join(false)}>
        <NameField name={name} onChange={setName} />
        <Problem text={problem} />
        {full && <p class="lead">{words.full}</p>}
        <button type="submit" class="button" data-tone="primary">
          {full ? words.watch : liveText.dock.sit}
        </button>
        {!full && <Button onClick={() => join(true)}>{words.watch}</Button>}
      </Form>
    </Page>
  );
}
