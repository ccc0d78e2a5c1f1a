import { t } from "../../i18n/index.ts";
import { href } from "../../platform/router.ts";
import type { Mode } from "../../storage/modes.ts";
import { IconLink } from "../../ui/Icon.tsx";
import { localTable } from "../state/local-connection.ts";
import { TableScreen } from "./TableScreen.tsx";

export const Play = ({ mode }: { mode: Mode }) => (
  <TableScreen
    connection={localTable(mode)}
    chartAddress={href("chart", mode.id)}
    actions={
      <>
        <IconLink name="book" label={t.table.rules} href={href("rules", mode.id)} />
        <IconLink name="sliders" label={t.table.options} href={href("options", mode.id)} />
      </>
    }
  />
);
