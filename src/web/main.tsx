import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./App.tsx";
import { language } from "./i18n/language.ts";
import { keepOffline } from "./platform/offline.ts";

document.documentElement.lang = language;
const root = document.getElementById("app");
if (root) render(<App />, root);
if (import.meta.env.PROD) keepOffline();
