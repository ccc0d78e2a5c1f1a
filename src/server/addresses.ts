import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export interface Urls {
  /** Opens the table on this computer. */
  readonly local: string;
  /** Open it from other devices. Undefined when the server listens on loopback alone. */
  readonly network: readonly string[] | undefined;
}

export function urlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Urls {
  const url = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address === "0.0.0.0" || address === "::") {
    const network = Object.values(interfaces)
      .flatMap((entries) => entries ?? [])
      .filter((entry) => entry.family === "IPv4" && !entry.internal)
      .map((entry) => url(entry.address));
    return { local: url("127.0.0.1"), network };
  }
  const isLoopback = address === "::1" || address.startsWith("127.");
  return { local: url(address), network: isLoopback ? undefined : [url(address)] };
}
