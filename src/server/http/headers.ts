import type { IncomingMessage } from "node:http";
import helmet from "helmet";

/** Some browsers do not count a page's own socket as 'self'. */
function ownSockets({ headers: { host = "" } }: IncomingMessage): string {
  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? `'self' ws://${host} wss://${host}` : "'self'";
}

/** The page may load and contact only its own origin, and runs no inline script or style. */
export const securityHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults include upgrade-insecure-requests, which breaks a phone on plain HTTP.
    useDefaults: false,
    directives: {
      "default-src": ["'self'"],
      "base-uri": ["'none'"],
      "connect-src": [ownSockets],
      "form-action": ["'self'"],
      "frame-ancestors": ["'none'"],
      "object-src": ["'none'"],
    },
  },
  // Browsers ignore it on plain HTTP, and log an error to say so.
  crossOriginOpenerPolicy: false,
  // Whoever puts TLS in front of this server decides that for their domain.
  strictTransportSecurity: false,
  xFrameOptions: { action: "deny" },
});
