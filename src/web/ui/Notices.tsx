import { t } from "../i18n/index.ts";
import { dismiss, notices } from "../platform/notices.ts";
import { IconButton } from "./Icon.tsx";

/** One at a time, above the screen rather than over it, so that no card is covered. */
export function Notices() {
  const [notice] = notices.value;
  if (!notice) return null;
  return (
    <div class="notice" role="alert">
      <p>
        {notice.words(t)}{" "}
        {notice.action && (
          <button type="button" class="link" onClick={notice.action.run}>
            {notice.action.words(t)}
          </button>
        )}
      </p>
      <IconButton name="close" label={t.common.dismiss} onClick={() => dismiss(notice.id)} />
    </div>
  );
}
