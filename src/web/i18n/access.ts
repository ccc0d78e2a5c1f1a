import { t } from "./index.ts";

export const accessText = { keys: t.keys, ...t.table };
