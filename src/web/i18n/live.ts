export { liveText } from "./screens.ts";
