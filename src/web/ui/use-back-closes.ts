import { useLayoutEffect, useRef } from "preact/hooks";
import { openLayer } from "../router.ts";

/** While `open`, the back button calls `close` and stays on the screen. */
export function useBackCloses(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (open ? openLayer(() => latest.current()) : undefined), [open]);
}
