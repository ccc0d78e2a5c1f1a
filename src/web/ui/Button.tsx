import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../storage/preferences.ts";

interface ButtonProps {
  tone?: string;
  /** The key that presses it from anywhere on the page. */
  shortcut?: string;
  /** The button looks and reads as disabled, but still takes focus and taps, so that its handler can say why. */
  unavailable?: boolean;
  label?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A click leaves the focus on a control, but Enter is meant for that control only if the player tabbed to it. */
let clickedSinceTab = new WeakSet<Element>();
addEventListener("pointerdown", ({ target }) => {
  const control = target instanceof Element && target.closest("a, button");
  if (control) clickedSinceTab.add(control);
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clickedSinceTab = new WeakSet();
});

function isPressOf(shortcut: string, event: KeyboardEvent): boolean {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false;
  const focused = event.target instanceof Element ? event.target : document.body;
  const usesKeyItself =
    shortcut === "Enter" && !clickedSinceTab.has(focused)
      ? "a, button, summary, select, dialog"
      : "input[type=text], select, dialog";
  return event.key.toLowerCase() === shortcut.toLowerCase() && !focused.closest(usesKeyItself);
}

/** Calls `action` when the key is pressed anywhere on the page. Returns the key, unless it is turned off. */
export function useShortcut(key: string | undefined, action: () => void): string | undefined {
  const latest = useRef(action);
  latest.current = action;
  // Voice control and screen readers can type letters by accident, so those keys can be turned off.
  const shortcut = key?.length === 1 && !preferences.value.shortcuts ? undefined : key;
  useLayoutEffect(() => {
    if (!shortcut) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !isPressOf(shortcut, event)) return;
      event.preventDefault();
      latest.current();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [shortcut]);
  return shortcut;
}

export function Button({ tone, shortcut: key, unavailable, label, onClick, children }: ButtonProps) {
  const ref = useRef<HTMLButtonElement>(null);
  const shortcut = useShortcut(key, () => ref.current?.click());
  return (
    <button
      ref={ref}
      type="button"
      class="button"
      data-tone={tone}
      aria-label={label}
      aria-disabled={unavailable || undefined}
      aria-keyshortcuts={shortcut}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
