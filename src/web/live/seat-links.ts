// Private links to a seat. Their secret is in the fragment, which a browser sends to no server.
import { signal } from "@preact/signals";
import type { SeatClaim } from "../../table/live/protocol.ts";
import { href } from "../platform/router.ts";

const SEAT_LINK = /#\/?t\/(\w+)\/(seat|return)\/([\w-]+)/;

/** The private link that has been opened, and not yet used or declined. It is kept only in memory. */
export const openedLink = signal<SeatClaim | undefined>(undefined);

export const fullAddress = (address: string): string => new URL(address, location.href).href;

export const seatLink = (claim: SeatClaim): string =>
  fullAddress(
    href("t", claim.code, ...("token" in claim ? ["seat", claim.token] : ["return", claim.returnKey])),
  );

/** Takes the private link in `text`, and returns whether there was one. */
export function acceptSeatLink(text: string): boolean {
  const [, typedCode = "", kind, secret] = SEAT_LINK.exec(text) ?? [];
  if (secret === undefined) return false;
  const code = typedCode.toUpperCase();
  openedLink.value = kind === "seat" ? { code, token: secret } : { code, returnKey: secret };
  return true;
}
