import { expect, test } from "vitest";
import { urlsOf } from "../../src/server/listen.ts";

const interfaces = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wifi: [
    { address: "192.0.2.7", family: "IPv4", internal: false },
    { address: "fe80::7", family: "IPv6", internal: false },
  ],
};

test.each([
  ["127.0.0.1", "http://127.0.0.1:2121/", undefined],
  ["::1", "http://[::1]:2121/", undefined],
  ["0.0.0.0", "http://127.0.0.1:2121/", ["http://192.0.2.7:2121/"]],
  ["::", "http://127.0.0.1:2121/", ["http://192.0.2.7:2121/"]],
  ["192.0.2.7", "http://192.0.2.7:2121/", ["http://192.0.2.7:2121/"]],
])("the URLs of a server on %s", (address, local, network) => {
  expect(urlsOf({ address, port: 2121 }, interfaces)).toEqual({ local, network });
});
