export { settingsText } from "./screens.ts";
