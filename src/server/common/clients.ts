import type { IncomingMessage } from "node:http";
import { isIPv6, type Socket } from "node:net";
import type { ServerSettings } from "./settings.ts";

/** A request with no Origin comes from a program or a plain link, not from another site's page, so it is allowed. */
export function isCrossOrigin(
  { headers: { origin, host } }: IncomingMessage,
  settings: ServerSettings,
): boolean {
  if (origin === undefined || origin === settings.origin || settings.allowedOrigins.includes(origin))
    return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}

/** An IPv4 address, or the /64 prefix of an IPv6 address, since one household has a whole /64. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [before = [], after = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...before, ...Array(8 - before.length - after.length).fill("0"), ...after].slice(0, 4).join(":");
}

/**
 * The address that limits count against. Each trusted proxy appends the address that it saw to X-Forwarded-For.
 * Earlier entries are ignored, since a client can forge them.
 */
export function clientAddressOf({ headers, socket }: IncomingMessage, { proxies }: ServerSettings): string {
  const hops = String(headers["x-forwarded-for"] ?? "").split(",");
  const forwarded = proxies > 0 ? hops.at(-proxies)?.trim() : undefined;
  return networkOf(forwarded || socket.remoteAddress || "");
}

/** Counts open connections, in all and from each address. */
export class ConnectionCounter {
  readonly open = new Set<Socket>();
  readonly #counts = new Map<string, number>();

  countFrom(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  add(socket: Socket, address: string): void {
    this.open.add(socket);
    this.#counts.set(address, this.countFrom(address) + 1);
    socket.once("close", () => {
      this.open.delete(socket);
      if (this.countFrom(address) > 1) this.#counts.set(address, this.countFrom(address) - 1);
      else this.#counts.delete(address);
    });
  }
}
