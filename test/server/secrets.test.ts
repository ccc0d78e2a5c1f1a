import { expect, test } from "vitest";
import { readDatabase } from "../../src/server/store/open.ts";
import { shoeSeed } from "../../src/table/state.ts";
import { api, dealOpenRound, finishRound, gather, join, serverForTest } from "./guests.ts";

const savedTable = ({ data }) =>
  readDatabase({ data }, async (db) => {
    const { save } = await db.selectFrom("live_tables").select("save").executeTakeFirstOrThrow();
    return { save, ...JSON.parse(save).live.table };
  });

const holdsCard = (json, card) => json.includes(`"${card}"`);

test("nothing sent or logged holds the hole card, a card to come, the secret or a seed in use", async () => {
  const server = await serverForTest({ env: { UPCARD_LOG_LEVEL: "debug" } });
  // With one deck, each card's name is its own.
  const { code, guests } = await gather(server, ["Ana", "Bo"], { rules: { decks: 1 } });
  await dealOpenRound(guests);
  const joiners = [
    await join(server, code, { name: "Cy" }),
    await join(server, code, { name: "Di", watch: true }),
  ];
  await guests[0].send({ type: "move", decision: 9999, move: "hit" });
  const everyone = [...guests, ...joiners];
  const { save, secret, shoe, shoeNumber } = await savedTable(server);

  const answers = await Promise.all(["", "/history"].map((end) => api(server, `api/tables/${code}${end}`)));
  // Frames hold binary numbers that may spell anything, so cards are sought in what the frames decode to.
  const told = Buffer.from(JSON.stringify([everyone.map(({ messages }) => messages), answers]));
  const bytes = Buffer.concat([
    told,
    Buffer.from(server.output()),
    ...everyone.flatMap(({ frames }) => frames),
  ]);

  const holeCard = shoe.order[shoe.faceDown.at(-1)];
  expect(holeCard).toBeDefined();
  expect(holdsCard(told, shoe.order[0])).toBe(true);
  expect([holeCard, ...shoe.order.slice(shoe.dealt)].filter((card) => holdsCard(told, card))).toEqual([]);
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
});
