import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { hosting, probeServer } from "../platform/offline.ts";
import { Placeholder, TitleBar } from "../ui/Page.tsx";

/** Keeps live screens off a static host. A server that is only out of reach may come back, so they may try it. */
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
