export { learnText } from "./screens.ts";
