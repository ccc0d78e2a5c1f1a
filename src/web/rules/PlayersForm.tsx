import { COMPUTER_STYLES, type ComputerStyle } from "../../core/computer.ts";
import { type Rulebook, seatCount } from "../../core/game.ts";
import { wholeNumbers } from "../../util/data.ts";
import { t } from "../i18n/index.ts";
import { Button } from "../ui/Button.tsx";
import { Select, TextField } from "../ui/Fields.tsx";
import { IconButton } from "../ui/Icon.tsx";

const LONGEST_NAME = 16;

/** Who sits at a table on this device. `names` is empty where only one person can. */
export interface Company {
  readonly names: string[];
  /** For each of `names`, what that person is called at the table now, or `null` for a newcomer. */
  readonly formerNames: (string | null)[];
  readonly computers: ComputerStyle[];
}

const sizeOf = ({ names, computers }: Company): number => Math.max(1, names.length) + computers.length;

export function companyProblem(book: Rulebook, company: Company): string | undefined {
  const names = company.names.map((name) => name.trim());
  if (names.includes("")) return t.options.noName;
  if (new Set(names).size < names.length) return t.options.badNames;
  if (sizeOf(company) > seatCount(book)) return t.players.tooMany(seatCount(book));
  return book.banker && sizeOf(company) < 2 ? t.players.tooFew : undefined;
}

const unusedName = (names: readonly string[]): string =>
  wholeNumbers(names.length + 1, 2 * names.length + 1)
    .map(t.common.player)
    .find((name) => !names.includes(name)) ?? "";

interface PlayersFormProps {
  book: Rulebook;
  company: Company;
  onChange(company: Partial<Company>): void;
}

/** The people and the computers at the table. Only a game with hidden cards takes any number of people. */
export function PlayersForm({ book, company, onChange }: PlayersFormProps) {
  const { names, formerNames, computers } = company;
  const hasRoom = sizeOf(company) < seatCount(book);
  const words = t.players;
  return (
    <div class="panel players">
      {names.map((name, index) => (
        <div key={index} class="player-row">
          <TextField
            label={t.options.nameOf(index + 1)}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={(typed) => onChange({ names: names.with(index, typed) })}
          />
          {book.faceDown && names.length > 1 && (
            <IconButton
              name="close"
              label={words.remove(name)}
              onClick={() =>
                onChange({ names: names.toSpliced(index, 1), formerNames: formerNames.toSpliced(index, 1) })
              }
            />
          )}
        </div>
      ))}
      {computers.map((style, index) => (
        <div key={`computer ${index}`} class="player-row">
          <Select
            label={words.computerNumber(index + 1)}
            value={style}
            values={COMPUTER_STYLES}
            nameOf={(each) => words.styles[each]}
            onChange={(chosen) => onChange({ computers: computers.with(index, chosen) })}
          />
          <IconButton
            name="close"
            label={words.remove(words.computerNumber(index + 1))}
            onClick={() => onChange({ computers: computers.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {hasRoom && (
        <div class="player-actions">
          {book.faceDown && (
            <Button
              onClick={() =>
                onChange({ names: [...names, unusedName(names)], formerNames: [...formerNames, null] })
              }
            >
              {words.addPerson}
            </Button>
          )}
          <Button onClick={() => onChange({ computers: [...computers, "sound"] })}>
            {words.addComputer}
          </Button>
        </div>
      )}
    </div>
  );
}
