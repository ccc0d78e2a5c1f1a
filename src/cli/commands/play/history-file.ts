import {
  accessSync,
  constants,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { badInput, UpcardError } from "../../../core/errors.ts";
import type { Rulebook } from "../../../core/game.ts";
import { gameNamed, rulebook } from "../../../games/index.ts";
import { type History, parseHistory, writeHistory } from "../../../history/history.ts";
import type { SettledRecord } from "../../../history/record.ts";
import { LARGEST_HISTORY, MEGABYTE, readJson, withFileErrors } from "../../shared/input.ts";

const cannotSave = (path: string, cause: string): UpcardError =>
  badInput(`"${path}" ${cause}, so it was left as it is. Give --save another file.`);

/** The history in the file now. The file must be missing, empty, or a history of the same game and rules. */
function load(path: string, book: Rulebook): History {
  const entry = withFileErrors("read", path, () => statSync(path, { throwIfNoEntry: false }));
  if (entry && !entry.isFile()) throw cannotSave(path, "is not an ordinary file");
  if (!entry?.size) return writeHistory(book, []);
  let data: unknown;
  let held: Rulebook;
  try {
    data = readJson(path, LARGEST_HISTORY);
    const { game, rules } = parseHistory(data);
    held = rulebook(gameNamed(game, [book.game]), { rules });
  } catch (error) {
    if (!(error instanceof UpcardError)) throw error;
    throw cannotSave(path, "is not a history that this Upcard can read");
  }
  const history = data as History;
  // Our rounds have no shuffle proofs, so adding them would make the whole file fail `verify`.
  if (history.shoes) throw cannotSave(path, "is the history of a live table");
  if (history.ledger) throw cannotSave(path, "has a ledger of purses, which these rounds would not fit");
  if (held.id !== book.id) throw cannotSave(path, `holds rounds of ${held.game.words.title}`);
  if (!isDeepStrictEqual(held.rules, book.rules))
    throw cannotSave(path, "holds rounds played under other rules");
  return history;
}

/** One round to a line, so that people can read the file and diff it. */
function format({ rounds, ...head }: History): string {
  const lines = rounds.map((round) => `\n${JSON.stringify(round)}`);
  return `${JSON.stringify(head).slice(0, -1)},"rounds":[${lines.join(",")}\n]}\n`;
}

/** Writes atomically: a crash leaves the old file or the new one. A symbolic link and the permissions are kept. */
function replaceFile(path: string, text: string): void {
  withFileErrors("write", path, () => {
    const exists = existsSync(path);
    const target = exists ? realpathSync(path) : path;
    if (exists) accessSync(target, constants.W_OK);
    const temporary = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(temporary, text, { flush: true, mode: exists ? statSync(target).mode : 0o666 });
      renameSync(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Adds rounds to a history on disk. Their numbers, and those of their shoes, continue from the last in the file. */
export class HistoryFile {
  readonly #path: string;
  readonly #book: Rulebook;
  #unsaved: SettledRecord[] = [];
  /** The last round written: its shoe at the table, and its number in the file. */
  #last: { shoe: number; number: number } | undefined;

  /** Writes at once, so that a file that cannot be written is refused before play begins. */
  constructor(path: string, book: Rulebook) {
    this.#path = path;
    this.#book = book;
    replaceFile(path, format(load(path, book)));
  }

  add(record: SettledRecord): void {
    this.#unsaved.push(record);
  }

  /** Reads the file again first, because another process may have added to it. */
  flush(): void {
    if (this.#unsaved.length === 0) return;
    const history = load(this.#path, this.#book);
    const rounds = history.rounds.slice();
    let last = this.#last;
    for (const record of this.#unsaved) {
      const { number = 0, shoe = 0 } = rounds.at(-1) ?? {};
      const sameShoe = last?.shoe === record.shoe && last.number === number;
      rounds.push({ ...record, number: number + 1, shoe: sameShoe ? shoe : shoe + 1 });
      last = { shoe: record.shoe, number: number + 1 };
    }
    const text = format({ ...history, rounds });
    if (Buffer.byteLength(text) > LARGEST_HISTORY) {
      throw cannotSave(this.#path, `would grow past ${LARGEST_HISTORY / MEGABYTE} MB`);
    }
    replaceFile(this.#path, text);
    this.#unsaved = [];
    this.#last = last;
  }
}
