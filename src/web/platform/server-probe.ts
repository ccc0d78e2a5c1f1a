import { signal } from "@preact/signals";

/** Who serves the page: `upcard serve`, a host of files alone, or nobody within reach. Unset until first asked. */
export const host = signal<"server" | "static" | "unreachable" | undefined>(undefined);

/** Every host has this file, so asking logs no error. Only our server says yes in it; offline, it is empty. */
export async function lookForServer(): Promise<void> {
  const answer = await fetch("host.json")
    .then((response) => response.json())
    .catch(() => undefined);
  if (typeof answer?.liveTables !== "boolean") host.value = "unreachable";
  else host.value = answer.liveTables ? "server" : "static";
}
