import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { keepOffline } from "./platform/offline.ts";

export function start(): void {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
  if (import.meta.env.PROD) keepOffline();
}
