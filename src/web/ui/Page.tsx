import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { goBack, href } from "../platform/router.ts";
import { IconButton } from "./Icon.tsx";
import { useKeptScroll } from "./use-kept-scroll.ts";

interface BarProps {
  title: string;
  /** Where Back leads when the page was opened directly. */
  parent?: string;
  children?: ComponentChildren;
}

export function Bar({ title, parent = href(), children }: BarProps) {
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

/** A screen that scrolls under its bar. */
export function Page({ children, actions, ...bar }: BarProps & { actions?: ComponentChildren }) {
  const page = useRef<HTMLElement>(null);
  useKeptScroll(page, bar.title);
  return (
    <>
      <Bar {...bar}>{actions}</Bar>
      <main class="page" ref={page}>
        <div class="page-body">{children}</div>
      </main>
    </>
  );
}
