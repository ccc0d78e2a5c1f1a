export { remarkText, remarkTexts } from "./screens.ts";
