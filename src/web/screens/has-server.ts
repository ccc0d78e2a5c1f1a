import { signal } from "@preact/signals";

/** Whether `upcard serve` is within reach. Offline, or on a static host, there are no live tables. */
export const hasServer = signal(false);

/** Every host has this file, so asking logs no error; only our server says yes in it. */
export async function lookForServer(): Promise<void> {
  const answer = await fetch("host.json")
    .then((response) => response.json())
    .catch(() => undefined);
  hasServer.value = answer?.liveTables === true;
}
