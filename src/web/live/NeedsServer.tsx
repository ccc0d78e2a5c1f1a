import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { host, lookForServer } from "../platform/offline.ts";
import { Bar, Placeholder } from "../ui/Page.tsx";

/** Keeps live screens off a static host. A server that is only out of reach may come back, so they may try it. */
export function NeedsServer({ children }: { children: ComponentChildren }) {
  useEffect(() => void (host.peek() ?? lookForServer()), []);
  if (host.value === undefined) return <Placeholder text={t.common.loading} />;
  if (host.value !== "static") return children;
  return (
    <>
      <Bar title={t.home.places.friends} />
      <Placeholder text={t.home.noServer} />
    </>
  );
}
