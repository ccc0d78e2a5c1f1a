import type { ComponentChildren } from "preact";

/** Stands for a screen that is loading, empty or broken. Its children are the ways on. */
export const Placeholder = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <main class="placeholder">
    <p role="status">{text}</p>
    {children}
  </main>
);
