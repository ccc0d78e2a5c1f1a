import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { loadScreenStrings } from "../i18n/language.ts";
import { Button } from "./Button.tsx";
import { Placeholder } from "./Page.tsx";

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [status, setStatus] = useState<"loading" | "ready" | "failed">("loading");
    useEffect(() => {
      // A screen's modules read their strings as they are evaluated, so the strings must arrive first.
      loadScreenStrings()
        .then(load)
        .then(
          (screen) => {
            Loaded = screen;
            setStatus("ready");
          },
          () => setStatus("failed"),
        );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Placeholder text={status === "failed" ? t.common.loadFailed : t.common.loading}>
        {status === "failed" && <Button onClick={() => location.reload()}>{t.common.retry}</Button>}
      </Placeholder>
    );
  };
}
