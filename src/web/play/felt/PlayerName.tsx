import type { ComputerStyle } from "../../../core/computer.ts";
import { t } from "../../i18n/index.ts";
import { Icon } from "../../ui/Icon.tsx";

export const ComputerMark = ({ style }: { style: ComputerStyle }) => (
  <i
    class="computer-mark"
    role="img"
    aria-label={t.players.computer[style]}
    title={t.players.computer[style]}
  >
    <Icon name="robot" />
  </i>
);

export const PlayerName = ({ name, computer }: { name: string; computer: ComputerStyle | undefined }) => (
  <b>
    {computer && <ComputerMark style={computer} />}
    {name}
  </b>
);
