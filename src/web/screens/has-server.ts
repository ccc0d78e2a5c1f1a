import { signal } from "@preact/signals";

/** Whether this copy of the app comes from `upcard serve`. A static host has no live tables. */
export const hasServer = signal(false);

export async function lookForServer(): Promise<void> {
  if (hasServer.peek()) return;
  const answer = await fetch("api/tables")
    .then((response) => response.json())
    .catch(() => undefined);
  hasServer.value = typeof answer?.protocol === "number" && Array.isArray(answer.tables);
}
