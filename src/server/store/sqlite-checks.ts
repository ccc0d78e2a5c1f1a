import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { UpcardError } from "../../core/errors.ts";

const HEADER_BYTES = 100;
/** The header's "write version" (sqlite.org/fileformat.html): 2 in WAL mode, and 1 in a backup. */
const WRITE_VERSION_OFFSET = 18;
const ROLLBACK_JOURNAL_MODE = 1;

export const HOW_TO_RESTORE =
  "To restore a backup, move upcard.db, upcard.db-wal and upcard.db-shm out of the folder, " +
  "then copy the backup in as upcard.db. To start afresh, choose another folder with --data.";

const refusal = (file: string, fault: string): UpcardError =>
  new UpcardError("bad-input", `Cannot use ${file}: ${fault}. Nothing was changed. ${HOW_TO_RESTORE}`);

const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** If the database is a link, SQLite keeps its log beside the file that it leads to. */
const hasLog = (file: string): boolean =>
  Boolean(sizeOf(`${existsSync(file) ? realpathSync(file) : file}-wal`));

function writeVersion(file: string): number | undefined {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, header);
    return header[WRITE_VERSION_OFFSET];
  } finally {
    closeSync(descriptor);
  }
}

/**
 * SQLite takes an empty or missing file for a new database and deletes its write-ahead log, and it applies a log to
 * whatever file has its name. So this must run before any connection is made, a read-only one too.
 */
export function checkFiles(file: string): void {
  const isLogged = hasLog(file);
  const size = sizeOf(file);
  if (size === undefined) {
    if (isLogged) throw refusal(file, "it is missing, but its log, upcard.db-wal, is still there");
  } else if (size < HEADER_BYTES) {
    throw refusal(file, size === 0 ? "it is empty (0 bytes)" : "it is cut short");
  } else if (isLogged && writeVersion(file) === ROLLBACK_JOURNAL_MODE) {
    throw refusal(file, "it is a backup, and the log beside it, upcard.db-wal, belongs to another database");
  }
}

/**
 * Nothing in a log says which copy of the database it continues. So where a crash has left one, the two are read
 * together first, by a connection that cannot merge them.
 */
export function checkLeftoverLog(file: string): void {
  if (!hasLog(file)) return;
  const reader = new DatabaseSync(file, { readOnly: true });
  try {
    if (reader.prepare("pragma quick_check(1)").get().quick_check !== "ok")
      throw refusal(file, "it is damaged, or the log beside it, upcard.db-wal, belongs to another copy");
  } finally {
    reader.close();
  }
}
