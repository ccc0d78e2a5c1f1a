import { studyText } from "../i18n/screens.ts";

export const Pending = ({ failed }: { failed: boolean }) => (
  <p class="lead" role="status" data-problem={failed || undefined}>
    {failed ? studyText.failed : studyText.working}
  </p>
);
