// The figures in docs/computer-players.md come from this test.
import { expect, test } from "vitest";
import { computerMove } from "../../../src/analysis/players/computer.ts";
import { chips, toNumber } from "../../../src/core/chips.ts";
import { withOwnCards } from "../../../src/core/hidden.ts";
import { timeoutMove } from "../../../src/core/legality.ts";
import { seedFromText } from "../../../src/core/random.ts";
import { boxFor } from "../../../src/core/round.ts";
import { settle } from "../../../src/core/settlement.ts";
import { copyShoe, draw, hiddenCard, newShoe } from "../../../src/core/shoe.ts";
import { copyRound, startRound, takeStep } from "../../../src/core/state-machine.ts";
import { rulebook } from "../../../src/games/index.ts";
import { sum } from "../../../src/util/data.ts";

const ROUNDS = 1_000_000;
const SEATS = [0, 1];
const CHANCE = seedFromText("a sound player has no whims");

const byComputer = (round) => computerMove(round, "sound", CHANCE);
const byHouseRule = (round) => timeoutMove(round, round.need);

/** Plays on until the round ends or, without a `bankMove`, until the bank has a choice. */
function playOn(round, shoe, bankMove?) {
  while (round.need.type !== "done") {
    const { by } = round.need;
    if (by === "bank" && !bankMove) return;
    const own = () => [{ to: round.turn, card: hiddenCard(shoe, round, round.turn) }];
    const move = () => (by === "bank" ? bankMove(round) : byComputer(withOwnCards(round, own())));
    takeStep(round, draw(shoe, round) ?? { type: "move", by, move: move() });
  }
}

function bankNet(before, shoe, bankMove) {
  const round = copyRound(before);
  playOn(round, copyShoe(shoe), bankMove);
  return -sum(settle(round).map(toNumber));
}

test("over a million rounds against sound players, the computer's bank beats the house's rule", () => {
  const book = rulebook("siete-y-media", { rules: { bank: "player" } });
  const boxes = SEATS.map((seat) => boxFor(book, { seat, player: `Seat ${seat}`, bet: 1 }, chips(100)));
  let [computer, house, squares] = [0, 0, 0];
  for (let number = 0; number < ROUNDS; number++) {
    const shoe = copyShoe(newShoe(book, number.toString(16).padStart(64, "0")));
    const round = copyRound(startRound(book, boxes));
    playOn(round, shoe);
    const [reasoned, fixed] = [bankNet(round, shoe, byComputer), bankNet(round, shoe, byHouseRule)];
    computer += reasoned;
    house += fixed;
    squares += (reasoned - fixed) ** 2;
  }
  const gain = (computer - house) / ROUNDS;
  const error = Math.sqrt((squares / ROUNDS - gain ** 2) / (ROUNDS - 1));
  const percent = (perRound) => `${((100 * perRound) / SEATS.length).toFixed(3)}%`;
  process.stdout.write(
    `The bank's edge: house ${percent(house / ROUNDS)}, computer ${percent(computer / ROUNDS)}; ` +
      `gain ${percent(gain)} ± ${percent(error)}, or ${(gain / error).toFixed(0)} standard errors\n`,
  );
  expect(gain / error).toBeGreaterThan(4);
}, 1_800_000);
