export { changesText, ruleText } from "./screens.ts";
