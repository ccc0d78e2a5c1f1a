import { afterAll, beforeAll, expect, test } from "vitest";
import { readDatabase } from "../../../src/server/store/open.ts";
import { shoeSeed } from "../../../src/table/state.ts";
import { startServer } from "../../support/server.ts";
import { api, dealRound, finishRound, gather, inPlay, join } from "../guests.ts";

// A real process, so that everything it prints is searched, and not only its log.
let server;
beforeAll(async () => {
  server = await startServer({ env: { UPCARD_LOG_LEVEL: "debug" } });
});
afterAll(() => server?.stop());

const savedTable = ({ data }, code) =>
  readDatabase({ data }, async (db) => {
    const { save } = await db
      .selectFrom("live_tables")
      .select("save")
      .where("code", "=", code)
      .executeTakeFirstOrThrow();
    return { save, ...JSON.parse(save).live.table };
  });

/** An earlier round might have come from another shoe, and shown cards that this one has yet to deal. */
async function inFirstRound(settings) {
  for (;;) {
    const table = await gather(server, ["Ana", "Bo"], settings);
    await dealRound(table.guests);
    if (inPlay(table.guests[0].table)) return table;
  }
}

const holdsCard = (json, card) => json.includes(`"${card}"`);

// With one deck, each card's name is its own.
test.each([
  ["blackjack", { decks: 1 }, 1],
  ["caribbean21", { decks: 1 }, 0],
  ["seven-and-a-half", {}, 0],
])(
  "%s: nothing sent or logged holds a hidden card, the secret or a seed in use",
  async (game, rules, holeCards) => {
    const { code, guests } = await inFirstRound({ game, rules });
    const joiners = [
      await join(server, code, { name: "Cy" }),
      await join(server, code, { name: "Di", watch: true }),
    ];
    await guests[0].send({ type: "move", decision: 9999, move: "hit" });
    const everyone = [...guests, ...joiners];
    const { save, secret, shoe, shoeNumber } = await savedTable(server, code);

    const answers = await Promise.all(["", "/history"].map((end) => api(server, `api/tables/${code}${end}`)));
    // Frames hold binary numbers that may spell anything, so cards are sought in what the frames decode to.
    const told = Buffer.from(JSON.stringify([everyone.map(({ messages }) => messages), answers]));
    const bytes = Buffer.concat([
      told,
      Buffer.from(server.output()),
      ...everyone.flatMap(({ frames }) => frames),
    ]);

    const faceDown = shoe.faceDown
      .filter((place) => place >= shoe.discards)
      .map((place) => shoe.order[place]);
    expect(faceDown).toHaveLength(holeCards);
    expect(holdsCard(told, shoe.order[0])).toBe(true);
    expect([...faceDown, ...shoe.order.slice(shoe.dealt)].filter((card) => holdsCard(told, card))).toEqual(
      [],
    );
    for (const { frames, messages } of everyone) expect(frames).toHaveLength(messages.length);
    const seed = shoeSeed(secret, shoeNumber);
    for (const hidden of [secret, shoe.seed, seed, shoeSeed(secret, shoeNumber + 1)]) {
      expect(bytes.includes(hidden) || bytes.includes(Buffer.from(hidden, "hex"))).toBe(false);
    }
    for (const guest of everyone) {
      const others = everyone.filter((other) => other !== guest).flatMap(({ frames }) => frames);
      expect(save + server.output() + Buffer.concat(others)).not.toContain(guest.welcome.token);
    }

    await finishRound(guests);
    await guests[0].send({ type: "close" });
    expect(Buffer.concat(guests[0].frames).includes(seed)).toBe(true);
  },
);
