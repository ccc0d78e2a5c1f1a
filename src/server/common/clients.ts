import type { IncomingMessage } from "node:http";
import { isIPv6, type Socket } from "node:net";
import type { Settings } from "./settings.ts";

/** A request with no origin comes from a program or a plain link, which no other site can pose as. */
export function isForeign({ headers: { origin, host } }: IncomingMessage, settings: Settings): boolean {
  if (origin === undefined || origin === settings.origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}

/** One household has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [before = [], after = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  return [...before, ...Array(8 - before.length - after.length).fill("0"), ...after].slice(0, 4).join(":");
}

/** Whom a limit counts against. Each proxy appends the address that it saw; what stands before those, anyone can write. */
export function addressOf({ headers, socket }: IncomingMessage, { proxies }: Settings): string {
  const forwarded =
    proxies > 0
      ? String(headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-proxies)
          ?.trim()
      : undefined;
  return networkOf(forwarded || socket.remoteAddress || "");
}

/** Counts open connections, in all and from each address. */
export class Census {
  readonly open = new Set<Socket>();
  readonly #counts = new Map<string, number>();

  from(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  add(socket: Socket, address: string): void {
    this.open.add(socket);
    this.#counts.set(address, this.from(address) + 1);
    socket.once("close", () => {
      this.open.delete(socket);
      if (this.from(address) > 1) this.#counts.set(address, this.from(address) - 1);
      else this.#counts.delete(address);
    });
  }
}
