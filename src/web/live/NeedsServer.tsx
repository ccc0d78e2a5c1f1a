import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { hosting, probeServer } from "../platform/offline.ts";
import { Placeholder, TitleBar } from "../ui/Page.tsx";

/**
 * Shows a notice in place of a live screen on a static host. An unreachable server may come back, so the screen is
 * shown then. This file is in the first page's script, so that a static host never loads the live screens.
 */
export function NeedsServer({ children }: { children: ComponentChildren }) {
  useEffect(() => void (hosting.peek() ?? probeServer()), []);
  if (hosting.value === undefined) return <Placeholder text={t.common.loading} />;
  if (hosting.value !== "static") return children;
  return (
    <>
      <TitleBar title={t.home.places.friends} />
      <Placeholder text={t.home.noServer} />
    </>
  );
}
