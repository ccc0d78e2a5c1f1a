export { reviewText } from "./screens.ts";
