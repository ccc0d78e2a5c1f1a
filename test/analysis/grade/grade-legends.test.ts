import { expect, test } from "vitest";
import { aligned, GRID, HARD, joined, SOFT, turned, UPS, workbook } from "./chart-files.ts";
import {
  BARE_PAIRS,
  BARE_SOFT,
  head,
  listed,
  markdown,
  read,
  recoded,
  renamed,
  rowOf,
  sample,
  TEXTBOOK,
  warningsOf,
} from "./chart-samples.ts";

const { chart: textbook } = await read(TEXTBOOK);

const DIGITS = recoded(GRID, { H: "0", S: "1", D: "2", Ds: "4", P: "3", Ph: "3" });
const KEY = [
  ["0", "hit"],
  ["1", "stand"],
  ["2", "double"],
  ["3", "split"],
  ["4", "double, else stand"],
];
const digitLegend = KEY.map((line) => line.join(" = ")).join("\n");
const sForSplit = recoded(GRID, { S: "St", P: "S", Ph: "S" });
const WORDS = {
  H: "Pedir",
  S: "Plantarse",
  D: "Doblar",
  Ds: "Doblar o plantarse",
  P: "Separar",
  Ph: "Separar",
};
const spanish = (codes, titles = ["Manos duras", "Manos blandas", "Parejas"]) =>
  [HARD, BARE_SOFT, BARE_PAIRS].flatMap((rows, block) => [
    [titles[block]],
    head("Mano"),
    ...recoded(rows, codes),
    [],
  ]);
const OUR_LETTERS = { H: "P", S: "M", D: "Dp", Ds: "Dm", P: "S", Ph: "S" };

test.each(
  Object.entries({
    "digits, explained below": `${joined(DIGITS)}\n\n${digitLegend}`,
    "digits, explained in one line above": `Key: 0=Hit, 1=Stand, 2=Double, 3=Split, 4=Double or stand, 5=Surrender\n${joined(DIGITS, ";")}`,
    "digits, with a key in two columns": joined([...DIGITS, [], ...KEY]),
    "digits, with the move first": joined([...DIGITS, [], ...KEY.map((line) => line.toReversed())], "\t"),
    "digits, with a key beside them": joined(DIGITS.map((row, line) => [...row, "", ...(KEY[line] ?? [])])),
    "digits that stand for letters": `${markdown(DIGITS)}\n\n0 = H, 1 = S, 2 = Dh, 3 = P, 4 = Ds`,
    "digits without signs": `${joined(DIGITS)}\n0 hit, 1 stand, 2 double, 3 split, 4 double else stand`,
    "digits from one, in text": `${aligned(recoded(GRID, { H: "1", S: "2", D: "3", Ds: "5", P: "4", Ph: "4" }))}\n\n1: hit  2: stand  3: double  4: split  5: double or stand`,
    "digits down the side": joined([...turned(DIGITS), [], ...KEY]),
    "digits in a list": `${joined([["hand", "dealer", "action"], ...listed(DIGITS.slice(1))])}\n${digitLegend}`,
    "digits in a list without headings": `${joined(listed(DIGITS.slice(1)))}\n${digitLegend}`,
    "digits, with a sheet for the key": workbook({ Chart: DIGITS, Key: KEY }),
    "digits, with a file for the key": [
      { name: "chart.csv", content: joined(DIGITS) },
      { name: "key.txt", content: digitLegend },
    ],
    "digits made of others": `${joined(recoded(GRID, { H: "0", S: "1", D: "2/0", Ds: "2/1", P: "3", Ph: "3" }))}\n${digitLegend}`,
    "ones and noughts for the pairs": `${joined([head(), ...HARD, ...SOFT, head("Pairs"), ...recoded(BARE_PAIRS, { P: "1", Ph: "1", H: "0", S: "0" })])}\n1 = split\n0 = do not split`,
    signs: `${joined(recoded(GRID, { H: "+", S: "-", D: "x2", P: "<>", Ph: "*" }))}\n+ = hit\n- = stand\nx2 = double\n<> = split\n* = split`,
    pictures: `${markdown(recoded(GRID, { H: "🟩", S: "🟥", P: "🟦" }))}\n\n🟩 Hit · 🟥 Stand · 🟦 Split`,
    "German words": `${joined(recoded(GRID, { H: "Karte", S: "Halten", P: "Teilen" }), ";")}\nKarte = hit\nHalten = stand\nTeilen = split`,
    "a capital and a small letter": `${joined(recoded(GRID, { Ds: "d" }))}\nD = double, else hit\nd = double, else stand`,
    "bold codes": `${markdown(sForSplit)}\n\n- **S** = Split\n- \`St\`: Stand`,
    "codes in brackets": `Hit (H), Stand (St), Double (D), Split (S)\n${joined(sForSplit)}`,
    "a legend above a chart on its side": `S = split\n${joined(turned(sForSplit))}`,
    "asides in the legend": `${markdown(GRID)}
      - H = Hit (take 1 card)
      - S = Stand (do not draw)
      - D = Double (2x the bet, 1 more card; otherwise hit)
      - P = Split into 2 hands. If you cannot, play it as a hard total
      - Ph = Split if DAS (otherwise see the hard and soft tables)`,
    "other asides": `${TEXTBOOK}
      H = Hit (never double; see note 1)
      P = Split (up to 4 hands) (otherwise hit or stand as the total says)`,
    "Spanish words": joined(spanish(WORDS), ";"),
    "other Spanish words, in Windows-1252": Buffer.from(
      joined(
        spanish(
          {
            H: "Carta",
            S: "Plántate",
            D: "Dobla",
            Ds: "Doblar si se puede, si no quedarse",
            P: "Dividir",
            Ph: "Abrir",
          },
          ["TOTALES DUROS", "Suaves", "Pares"],
        ),
        ";",
      ),
      "latin1",
    ),
    "Spanish names of hands, in text": recoded(
      [
        ["Jugador", ...UPS.with(9, "As")],
        ...renamed(HARD, "8 o menos;9;10 duro;11;Duro 12;de 13 a 16;17 o más"),
        ...renamed(SOFT, "13-14 blando;As-4;As,5;Suave 17;A y 7;19+ blando"),
        ...renamed(BARE_PAIRS, "Par de 2;Pareja de 3;4-4;Seises;7,7;Ochos;Par de nueves;Dieces;Ases"),
      ],
      { ...WORDS, H: "Pedir carta", S: "Me planto" },
    )
      .map((row) => row.map((cell) => cell.padEnd(22)).join(""))
      .join("\n"),
    "a Spanish list": joined(
      [["Mano", "Carta del crupier", "Jugada"], ...listed(recoded(GRID.slice(1), WORDS))],
      ";",
    ),
    "Spanish sheets": workbook({
      Duras: [head(), ...recoded(HARD, WORDS)],
      Blandas: [head(), ...recoded(BARE_SOFT, WORDS)],
      "¿Separar?": [head(), ...recoded(BARE_PAIRS, { P: "S", Ph: "S/N", H: "N", S: "N" })],
    }),
    "Spanish letters, each explained": `${joined(spanish({ H: "C", S: "P", Ds: "Dp", P: "S", Ph: "Sc" }))}\nC = Carta; P = Plantarse; D = Doblar; S = Separar`,
    "other Spanish letters": `${joined(spanish({ H: "P", S: "Q", D: "Do", Ds: "Dq", P: "D", Ph: "D" }), ";")}
      P: pedir otra carta
      Q: quedarse
      Do: doblar la apuesta (si no se puede, pedir)
      Dq: doblar si está permitido; de lo contrario, quedarse
      D: dividir`,
  }),
)("the textbook chart is read from %s", async (_, source) => {
  const result = await read(source);
  expect(result.chart).toEqual(textbook);
  expect(warningsOf(result)).toEqual([]);
});

test("the Spanish screen's letters need no legend, and the reader says that it took them so", async () => {
  const result = await read(joined(spanish(OUR_LETTERS)));
  expect(result.chart).toEqual(textbook);
  expect(warningsOf(result)).toEqual([expect.stringContaining("P is hit")]);
});

test.each([
  "Total;Jugada\nHasta 4;Pedir\n4 y medio;Plantarse\n5 o más;Plantarse",
  "0.5-4,P\n4.5,M\n5,M\n5.5+,M",
  "total,move\n0.5-4,1\n4.5+,0\n\n1 = hit\n0 = stand",
])("Seven and a Half is read from %j", async (file) => {
  const result = await read(file, {}, "seven-and-a-half");
  expect(["4", "4.5"].map((hand) => rowOf(result, hand)[0])).toEqual([["hit"], ["stand"]]);
});

test.each([
  ["digits without a legend", [sample("numeric-codes.csv")], /Unknown move "0" for "9" at row 2, column 2/],
  ["digits in a list", joined(listed(DIGITS.slice(1))), /Unknown move "0" for "5-8"/],
  ["digits in text", aligned(DIGITS), /Unknown move "0" for "5-8"/],
  [
    "a digit left out of the legend",
    `${joined(DIGITS)}\n${digitLegend.replace("3 = split", "")}`,
    /Unknown move "3"/,
  ],
  ["a digit too many", `${joined(DIGITS).replace("12,0", "12,0,0")}\n${digitLegend}`, /under no up card/],
  [
    "unknown words",
    joined(
      recoded(GRID, { H: "Tirer", S: "Rester", D: "Doubler", Ds: "Doubler", P: "Séparer", Ph: "Séparer" }),
      ";",
    ),
    /Unknown move "Tirer"/,
  ],
  [
    "a block of pairs in an unknown code",
    joined([
      head(),
      ...HARD,
      ...SOFT,
      head("Pairs"),
      ...recoded(BARE_PAIRS, { P: "X", Ph: "X", H: "", S: "" }),
    ]),
    /Unknown move "X"/,
  ],
  [
    "Spanish letters without a legend",
    joined(spanish({ H: "P", S: "Q", P: "S" })),
    /"P" for "13-16" .* cannot be a split/,
  ],
  [
    "a code with two meanings",
    `D = double, else hit\n${TEXTBOOK}\nD = double, else stand`,
    /"D" is explained in two ways: .* row 1, and .* row 25/,
  ],
  [
    "a code that depends on the count",
    `${TEXTBOOK}\nD = double if the count is high, else hit`,
    /Cannot tell what "D"/,
  ],
  [
    "a double that falls back on other rows",
    `${TEXTBOOK}\nD = double (or use the hit/stand rows)`,
    /Cannot tell what "D"/,
  ],
])("%s is refused with that cause", async (_, source, cause) => {
  await expect(read(source)).rejects.toThrow(cause);
});

test.each([
  [
    [sample("u-beside-own-surrender-code.csv")],
    /"Z" at row 9, .* and "U" at row 10, .* both read as surrender, else hit/,
  ],
  [TEXTBOOK.replace("12,H,H", "12,Sr,U"), /"Sr" .* and "U" /],
  [joined(recoded(GRID, { D: "Dh", Ds: "D" })), /"Dh" .* and "D" .* both read as double, else hit/],
  [joined(recoded(GRID, { Ds: "d" })), /"D" .* and "d" /],
  [`${TEXTBOOK}\nS = Splitten`, /Not applied, at row 24: "S = Splitten"/],
])("codes that may not mean what they were taken for get a warning: %#", async (source, warning) => {
  expect(warningsOf(await read(source, { surrender: true }))).toEqual([expect.stringMatching(warning)]);
});

const withX = joined(recoded(GRID, { Ds: "X" }));

test.each(["Dbl/Std", "Double or hold"])("a legend's fallback is read in %s", async (words) => {
  expect((await read(`${withX}\nX = ${words}`)).chart).toEqual(textbook);
});

test.each(["Doblar o pasar", "Double (else pass)", "Raise"])(
  "a legend in unknown words, %s, is refused by its line",
  async (words) => {
    await expect(read(`${withX}\nX = ${words}`)).rejects.toThrow(`"X = ${words}"`);
  },
);

test("a code that is also a card is not taken for a part of the hand", async () => {
  expect((await read(`${joined(recoded(GRID, { H: "T" }))}\nT = hit`)).chart).toEqual(textbook);
});

test.each([
  ["Take half back on sixteens.", `${TEXTBOOK}\nTake half back on sixteens.`],
  ["con dieciséis", `${TEXTBOOK}\nMedia apuesta con dieciséis.`],
  ["Surrender vs", joined(GRID.map((row, place) => [...row, place === 0 ? "Surrender vs" : ""]))],
  [
    '"surrender"',
    joined([["hand", "dealer", "action", "surrender"], ...listed(GRID.slice(1)).map((row) => [...row, "0"])]),
  ],
])("a rule that is not graded gets a warning: %s", async (named, file) => {
  expect(warningsOf(await read(file))).toEqual([expect.stringContaining(named)]);
});

test("a block that holds only from some count is left out", async () => {
  const overlay = joined([head(), ["14", ..."NNNNNNNNYN"]]);
  const rules = { surrender: true };
  const reading = await read(`${TEXTBOOK}\n\nSurrender at TC +3 or more\n${overlay}`, rules);
  expect(reading.chart).toEqual((await read(TEXTBOOK, rules)).chart);
  expect(warningsOf(reading).join()).toContain("count indices");
});

test("a total that is flagged both soft and a pair is two aces", async () => {
  const rows = listed(GRID.slice(1)).map(([hand, up, move]) =>
    hand === "AA" ? ["12", "TRUE", "TRUE", up, move] : [hand, "FALSE", "FALSE", up, move],
  );
  expect((await read(joined([["total", "soft", "pair", "dealer", "action"], ...rows]))).chart).toEqual(
    textbook,
  );
});
