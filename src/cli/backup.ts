import { printable } from "../core/errors.ts";
import { backUpStore } from "../server/store/backup.ts";
import { chooseStore, type DataFlag } from "./shared/data.ts";
import { print } from "./shared/output.ts";

export async function backup(file: string, flags: DataFlag): Promise<void> {
  const options = chooseStore(flags);
  await backUpStore(options, file);
  print(
    `Saved ${printable(file)}. Keep it private: it holds the shoes in play.`,
    options.databaseUrl
      ? 'To restore it into an empty database: pg_restore --no-owner --dbname="$DATABASE_URL" FILE'
      : "To restore it, copy it into an empty data folder as upcard.db.",
  );
}
