export { percentText, studyText } from "./screens.ts";
