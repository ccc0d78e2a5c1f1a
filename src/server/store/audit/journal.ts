import { validate } from "../../../core/schema.ts";
import { rulebook } from "../../../games/index.ts";
import { checkRounds } from "../../../history/history.ts";
import { proofSchema, shoeProblem } from "../../../history/proof.ts";
import type { SettledRecord } from "../../../history/record.ts";
import { shoesFrom } from "../ledger.ts";
import type { Database } from "../schema.ts";
import { type AuditedTable, BEFORE_ALL, PAGE, paged, type Report, roundsOf } from "./rows.ts";

async function* unbrokenRounds(db: Database, table: AuditedTable, report: Report) {
  let last = 0;
  for await (const record of roundsOf(db, table.code)) {
    if (record.number !== last + 1) report("It is missing from the journal.", last + 1);
    last = record.number;
    yield record;
  }
  if (last !== table.rounds) report(`The journal ends at round ${last}, but ${table.rounds} were played.`);
}

/** Replays every round and deals every revealed shoe again, holding one shoe at a time. Gives how many were revealed. */
export async function auditJournal(db: Database, table: AuditedTable, report: Report): Promise<number> {
  const shoes = paged<{ number: number; proof: string; seed: string | null }>((last) =>
    shoesFrom(db, table.code, last ? last.number + 1 : BEFORE_ALL)
      .limit(PAGE)
      .execute(),
  );
  const rounds = unbrokenRounds(db, table, report);
  const lacksProof = ({ shoe, number }: SettledRecord) =>
    report(`There is no proof of its shoe, ${shoe}.`, number);
  let next = await rounds.next();
  let revealed = 0;
  let withheld: string | undefined;
  for await (const { number, proof: text, seed } of shoes) {
    const proof = validate(proofSchema, { ...JSON.parse(text), seed }, `the proof of shoe ${number}`);
    if (proof.number !== number) report(`The proof of shoe ${proof.number} is filed as shoe ${number}.`);
    const dealt: SettledRecord[] = [];
    for (; !next.done && next.value.shoe <= number; next = await rounds.next()) {
      if (next.value.shoe === number) dealt.push(next.value);
      else lacksProof(next.value);
    }
    const book = rulebook(table.game, proof);
    for (const problem of [...checkRounds(() => book, dealt), shoeProblem(book, proof, dealt)])
      if (problem) report(problem.message, problem.round || null);
    if (withheld) report(withheld);
    withheld = seed === null ? `The seed of shoe ${number} was never revealed.` : undefined;
    if (seed !== null) revealed++;
  }
  if (withheld && table.closed) report(withheld);
  for (; !next.done; next = await rounds.next()) lacksProof(next.value);
  return revealed;
}
