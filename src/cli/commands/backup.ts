import { backUpStore } from "../../server/store/backup.ts";
import { printable } from "../../util/text.ts";
import { chooseStore, type DataFlag } from "../shared/flags.ts";
import type { Terminal } from "../shared/terminal.ts";

function restoreAdvice(databaseUrl: string | undefined): string {
  if (!databaseUrl) return "To restore it, copy it into an empty data folder as upcard.db.";
  const command = 'To restore it into an empty database: pg_restore --no-owner --dbname="$DATABASE_URL" FILE';
  return /no-verify|uselibpqcompat/.test(databaseUrl)
    ? `${command}\nFor pg_restore, leave uselibpqcompat out of the URL, and write sslmode=require for no-verify.`
    : command;
}

export async function backup(terminal: Terminal, file: string, flags: DataFlag): Promise<void> {
  const options = chooseStore(terminal, flags);
  await backUpStore(options, file);
  terminal.print(
    `Saved ${printable(file)}. Keep it private: it holds the shoes in play.`,
    restoreAdvice(options.databaseUrl),
  );
}
