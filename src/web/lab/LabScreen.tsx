import "./lab.css";
import { CompareScreen } from "./CompareScreen.tsx";
import { Workbench } from "./Workbench.tsx";
import { WORKBENCH_PREFIX } from "./workbench-settings.ts";

/** The lab opens on what to bet. Any other link is a comparison of rules. */
export const LabScreen = ({ link }: { link: string }) =>
  link === "" || link.startsWith(WORKBENCH_PREFIX) ? (
    <Workbench link={link} />
  ) : (
    <CompareScreen link={link === "compare" ? "" : link} />
  );
