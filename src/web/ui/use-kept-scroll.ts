import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { scrollMemory } from "../platform/router.ts";

/** Back returns to where a page was left. Its content may come late, so it is followed until that place exists. */
export function useKeptScroll(page: RefObject<HTMLElement | null>, title: string): void {
  useLayoutEffect(() => {
    const element = page.current;
    if (!element?.firstElementChild) return undefined;
    const memory = scrollMemory();
    let wanted = memory.get(title) ?? 0;
    const restore = (): void => {
      if (wanted > 0) element.scrollTop = wanted;
      if (element.scrollTop >= wanted - 1) wanted = 0;
    };
    const growth = new ResizeObserver(restore);
    growth.observe(element.firstElementChild);
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    element.addEventListener("scroll", () => memory.set(title, element.scrollTop), options);
    for (const type of ["pointerdown", "wheel", "keydown"])
      addEventListener(type, () => (wanted = 0), options);
    return () => {
      growth.disconnect();
      listening.abort();
    };
  }, [page, title]);
}
