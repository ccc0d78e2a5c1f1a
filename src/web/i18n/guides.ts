export { gameGuide } from "./screens.ts";
