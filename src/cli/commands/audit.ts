import { type AuditProblem, auditStore, MOST_PROBLEMS } from "../../server/store/audit.ts";
import { printable } from "../../util/text.ts";
import { chooseStore, type DataFlag, type JsonFlag } from "../shared/flags.ts";
import { counted, type Terminal } from "../shared/terminal.ts";

const describe = ({ table, round, message }: AuditProblem): string =>
  printable(
    table === null ? message : `Table ${table}${round === null ? "" : `, round ${round}`}: ${message}`,
  );

export async function audit(terminal: Terminal, flags: DataFlag & JsonFlag): Promise<void> {
  const { paint, print, printJson } = terminal;
  const result = await auditStore(chooseStore(terminal, flags));
  const { ok, tables, rounds, shuffles, problems } = result;
  terminal.checkFailed = !ok;
  const extent = `${counted(rounds, "round")} at ${counted(tables, "table")}`;
  if (flags.json) printJson(result);
  else if (ok) {
    print(
      `${paint("green", "OK")}: the ledger balances, and agrees with the purses and with ${extent}.`,
      `${counted(shuffles, "shuffle")} dealt again from the revealed seed, card for card.`,
    );
  } else {
    const atLeast = problems.length === MOST_PROBLEMS ? "At least " : "";
    print(
      ...problems.map(describe),
      paint("red", `${atLeast}${counted(problems.length, "problem")} in ${extent}.`),
    );
  }
}
