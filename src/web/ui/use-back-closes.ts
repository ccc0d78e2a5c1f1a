import { useLayoutEffect, useRef } from "preact/hooks";
import { openLayer } from "../platform/router.ts";

/** While the component is shown, the back button calls `close` and stays on the screen. */
export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => openLayer(() => latest.current()), []);
}
