import { describe, expect, test } from "vitest";
import { grader as english } from "../../../src/locales/en/grader.ts";
import { grader as spanish } from "../../../src/locales/es/grader.ts";
import { doubleExposure } from "../../support/games.ts";
import { joined } from "./chart-files.ts";
import { read, rowOf, sample, TEXTBOOK, warningsOf } from "./chart-samples.ts";

const DIGITS = sample("spanish21-digits.csv").content.toString();
const BLOCKS = sample("free-bet-blocks.txt").content.toString();

/** A row's first moves by their initials, with a dot for a blank cell. */
const initials = (result, hand) =>
  rowOf(result, hand)
    .map(([move]) => ({ hit: "H", stand: "S", double: "D", split: "P", surrender: "R" })[move] ?? ".")
    .join("");

describe("a chart of Spanish 21 in digits and marks", () => {
  const readSpanish = (text) => read(text, {}, "spanish21");

  test("fills the rows of exceptions", async () => {
    const result = await readSpanish(DIGITS);
    const expected = {
      "hard 11": "DDDDDDDDDD",
      "hard 11 (4+ cards)": "H....HHH.H",
      "soft 17 (3+ cards)": "..H.......",
      "6,8": "..HHH.....",
      "7,8": "H.........",
      "7,8 suited": ".H........",
      "7,8 spades": "..H.......",
      "7,7 suited": ".....H....",
      "doubled hard 13": "......RRRR",
    };
    for (const [hand, moves] of Object.entries(expected)) expect(initials(result, hand), hand).toBe(moves);
    expect(rowOf(result, "doubled hard 17")[9]).toEqual(["surrender", "stand"]);
    expect(warningsOf(result)).toEqual([]);
    expect(result.reading.notes.map(({ message }) => message)).toContain(
      '"S4*" is read as stand, but hit with 4 or more cards or with 6,8.',
    );
  });

  test.each([
    ["a legend for each code", `${DIGITS}"S4 = Stand, but hit with 4 or more cards"\nS = Stand`],
    ["curly marks", DIGITS.replaceAll("'", "’")],
    ["a rescue in yes and no", DIGITS.replaceAll(/,R(?=,|\n)/g, ",Y")],
    ["a code for the rescue", `${DIGITS.replaceAll(/,R(?=,|\n)/g, ",F")}F = Forfeit`],
    ["the title After doubling", DIGITS.replace("Double down rescue", "After doubling")],
    ["a footnote in Spanish", DIGITS.replace("Hit if any 6-7-8 is possible", "pedir si 6-7-8 es posible")],
  ])("is read the same with %s", async (_, text) => {
    const result = await readSpanish(text);
    expect(result.chart).toEqual((await readSpanish(DIGITS)).chart);
    expect(warningsOf(result)).toEqual([]);
  });

  test("warns of each mark that has no footnote", async () => {
    const text = `${DIGITS.replace(/^\$ .*/m, "")}P = split`;
    expect(warningsOf(await readSpanish(text))).toEqual([
      expect.stringMatching(/^"P\$" at row 24, column 7 is read as "P", as no footnote/),
    ]);
  });

  test.each([
    [DIGITS.replace("if any 6-7-8 is possible", "when you feel lucky"), /Cannot tell what "S4\*" at row 7/],
    [`${DIGITS}S4 = stand with 4 or more cards`, /Cannot tell what "S4" at row 7/],
    [DIGITS.replace("16,S5,", "16,S5*,"), /"S5\*" at row 9, column 2 is for hard 16/],
    [DIGITS.replace("18+,", "17 (8+ cards),"), /is for hard 17 \(8\+ cards\), which has no row/],
  ])("refuses what it cannot place (%#)", async (text, message) => {
    await expect(readSpanish(text)).rejects.toThrow(message);
  });
});

describe("a chart of Free Bet in two parts", () => {
  const readFree = (source) => read(source, {}, "free-bet");

  test("keeps free hands apart from real money", async () => {
    const result = await readFree(BLOCKS);
    expect(
      ["hard 17", "free hard 17", "soft 19", "free soft 19", "hard 9", "A,A"].map((hand) =>
        initials(result, hand),
      ),
    ).toEqual(["SSSSSSSSSS", "SSSSSHHHSH", "SSSSSSSSSS", "SSSDDSSSSS", "DDDDDDDDDD", "PPPPPPPPPP"]);
    expect(result.reading.blocks.map(({ takenFor }) => takenFor).join(";")).toBe(
      "pairs;hard totals;soft totals;free hands;free hands",
    );
    expect(warningsOf(result)).toEqual([]);
  });

  test("may be in two files, named for their parts", async () => {
    const [real, free] = BLOCKS.replace("Real money\n", "").split("Free bet\n");
    const files = [
      { name: "charts/free-bet.txt", content: free },
      { name: "charts/real-money.txt", content: real },
    ];
    expect((await readFree(files)).chart).toEqual((await readFree(BLOCKS)).chart);
  });

  test("takes a lone title Free Bet for the name of the game", async () => {
    expect((await readFree(`Free Bet\n${TEXTBOOK}`)).chart).toEqual((await readFree(TEXTBOOK)).chart);
  });
});

test.each(["S4", "FD"])("%s is no move in Blackjack", async (code) => {
  await expect(read(TEXTBOOK.replace("12,H", `12,${code}`))).rejects.toThrow(`Unknown move "${code}"`);
});

test("a dealer's two cards may be headed by ranges and soft hands", async () => {
  const file = joined([
    ["Hand", "4-6", "hard 7-11", "12-20", "A,A", "soft 13-16", "S17-S20"],
    ["4-16", "S", "H", "S", "D", "S", "H"],
    ["soft 13-18", "H", "H", "H", "H", "H", "H"],
  ]);
  expect(initials(await read(file, {}, doubleExposure), "hard 10")).toBe("SSSHHHHHSSSSSSSSSDSSSSHHHH");
  await expect(read("no chart", {}, doubleExposure)).rejects.toThrow(/the dealer's totals/);
});

test.each([
  ["hard 14 (4+ cards)", "T", "hard 14 (4+ cards) against T", "14 duro con 4 cartas o más contra 10"],
  ["7,8 spades", "4", "7,8 spades against 4", "7,8 de picas contra 4"],
  ["doubled hard 12", "A", "doubled hard 12 against A", "12 duro tras doblar contra A"],
  ["free soft 18", "S17", "free soft 18 against soft 17", "18 blando en una mano gratis contra 17 blando"],
])("%s against %s is worded in both languages", (hand, vs, ...texts) => {
  expect([english.against(hand, vs), spanish.against(hand, vs)]).toEqual(texts);
});
