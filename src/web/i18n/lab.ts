export { labText } from "./screens.ts";
