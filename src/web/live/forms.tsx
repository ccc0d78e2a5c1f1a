import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_PLAYER_NAME, LONGEST_TABLE_NAME, type TableInfo } from "../../table/live/protocol.ts";
import { gameWords } from "../i18n/index.ts";
import { liveText } from "../i18n/screens.ts";
import { modeNamed } from "../storage/modes.ts";
import { TextField } from "../ui/Fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { rememberedName, rememberName } from "./identity.ts";

export function gameTitle(game: string): string {
  const mode = modeNamed(game);
  return mode ? gameWords(mode.defaults).title : game;
}

/** A table with no name of its own goes by its code. */
export const tableTitle = ({ code, tableName }: Pick<TableInfo, "code" | "tableName">): string =>
  tableName ?? liveText.tableNamed(code);

/** The name is remembered on this device as it is typed. */
export function usePlayerName(): [string, (name: string) => void] {
  const [name, setName] = useState(rememberedName);
  function change(typed: string): void {
    setName(typed);
    rememberName(typed);
  }
  return [name, change];
}

export const NameField = ({ name, onChange }: { name: string; onChange(name: string): void }) => (
  <div class="panel name-field">
    <TextField label={liveText.lobby.name} maxLength={LONGEST_PLAYER_NAME} value={name} onChange={onChange} />
  </div>
);

export const TableNameField = ({ name, onChange }: { name: string; onChange(name: string): void }) => (
  <div class="panel name-field">
    <TextField
      label={liveText.lobby.tableName}
      help={liveText.lobby.tableNameHelp(LONGEST_TABLE_NAME)}
      maxLength={LONGEST_TABLE_NAME}
      value={name}
      onChange={onChange}
    />
  </div>
);

export const ErrorMessage = ({ text }: { text: string | undefined }) =>
  text ? (
    <p role="alert" data-problem>
      {text}
    </p>
  ) : null;

export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export const RowLink = ({ to, children }: { to: string; children: ComponentChildren }) => (
  <a class="row" href={to}>
    {children}
    <Icon name="forward" />
  </a>
);

export const TableSummary = ({ table: { tableName, game, host, seated, seats } }: { table: TableInfo }) => (
  <span class="table-summary">
    <b>{tableName ?? gameTitle(game)}</b>
    {tableName !== undefined && <small>{gameTitle(game)}</small>}
    {host !== null && <small>{liveText.lobby.hostedBy(host)}</small>}
    <small>{liveText.lobby.seatsTaken(seated, seats)}</small>
  </span>
);
