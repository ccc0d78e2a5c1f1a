import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { dismiss, notices } from "../platform/notices.ts";
import { goBack, href, scrollMemory } from "../platform/router.ts";
import { IconButton } from "./Icon.tsx";

interface TitleBarProps {
  title: string;
  /** Where Back leads when the page was opened directly. */
  parent?: string;
  children?: ComponentChildren;
}

export function TitleBar({ title, parent = href(), children }: TitleBarProps) {
  useEffect(() => {
    document.title = `${title} · Upcard`;
    return () => {
      document.title = "Upcard";
    };
  }, [title]);
  return (
    <header class="bar">
      <IconButton name="back" label={t.common.back} onClick={() => goBack(parent)} />
      <h1>{title}</h1>
      {children}
    </header>
  );
}

/** Restores the scroll position on Back. Content may load late, so this retries until the page is long enough. */
function useScrollRestoration(page: RefObject<HTMLElement | null>, title: string): void {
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

/** A screen that scrolls under its title bar. */
export function Page({ children, actions, ...bar }: TitleBarProps & { actions?: ComponentChildren }) {
  const page = useRef<HTMLElement>(null);
  useScrollRestoration(page, bar.title);
  return (
    <>
      <TitleBar {...bar}>{actions}</TitleBar>
      <main class="page" ref={page}>
        <div class="page-body">{children}</div>
      </main>
    </>
  );
}

/** Takes the place of a screen that is loading, empty or broken. Its children are the buttons that lead on. */
export const Placeholder = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <main class="placeholder">
    <p role="status">{text}</p>
    {children}
  </main>
);

/** Shows one notice at a time, above the screen rather than over it, so that no card is covered. */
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
