import { localTable } from "../local/local-table.ts";
import type { Mode } from "../modes.ts";
import { href } from "../router.ts";
import { TableScreen } from "../table/TableScreen.tsx";
import { t } from "../text/index.ts";
import { IconLink } from "../ui/Icon.tsx";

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
