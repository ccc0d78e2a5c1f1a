import { BLUE, GOLD, GREEN, INK, PAPER, RED } from "../../src/cards/palette.ts";

// Every figure raises a hand to about (76, 43), where SpanishFace.tsx draws the suit's emblem.

interface Colours {
  coat: string;
  cloak: string;
  hair: string;
  horse: string;
}

const SUIT_COLOURS: Record<string, Colours> = {
  o: { coat: GREEN, cloak: RED, hair: "#b9772b", horse: "#c98a4b" },
  c: { coat: RED, cloak: BLUE, hair: "#6b3d1e", horse: "#ece6da" },
  e: { coat: BLUE, cloak: RED, hair: "#463530", horse: "#b4bcc6" },
  b: { coat: RED, cloak: GREEN, hair: "#9c5424", horse: "#a4683a" },
};

const SKIN = "#f8d3ae";
const LEATHER = "#6b3d1e";
const SILVER = "#e4e2de";

const shape = (fill: string, d: string) => `<path fill="${fill}" d="${d}"/>`;
const line = (d: string, stroke = INK, width = 0.45) =>
  `<path fill="none" stroke="${stroke}" stroke-width="${width}" d="${d}"/>`;
const beads = (d: string, stroke: string, size: number, step: number) =>
  `<path fill="none" stroke="${stroke}" stroke-width="${size}" stroke-dasharray="0 ${step}" d="${d}"/>`;
const moved = (transform: string, ...parts: string[]) => `<g transform="${transform}">${parts.join("")}</g>`;

const GROUND = `<path fill="#dfe3b4" stroke="none" d="M12 130q8-9 40-9t39 9q-40 5-79 0z"/>${line("M19 128l-1-4m2 4 1-5m1 5 2-3M82 129l-1-4m2 4 2-4", GREEN)}`;
const RAISED_HAND =
  shape(SKIN, "M73 48q-1.5-4 .5-6l4.5-.3q2 1 1 4.3l-2.5 3z") + line("M76 43.7h3m-3 1.7h3", INK, 0.3);

/** A head about the origin, turned a little towards the raised hand. */
const head = (hair: string) =>
  shape(hair, "M-7-6C-11 0-11 7-8 9q3 1 5-1h7q3 2 5 0C11 4 9-2 7-6z") +
  shape(SKIN, "M-2.7 5v6q3 2 5.7 0V5z") +
  shape(SKIN, "M-5.7-6C-7 3-3 8 .8 8 5 8 7 2 6.2-6z") +
  line("M-3.7-2q1.5-1 3-.2M2.3-2.2q1.5-.8 2.8.2M1.2-1l1.1 3.4H.7") +
  beads("M-2-.4h6", INK, 1.3, 5.6) +
  line("M-.8 4.7q1.6.9 3.2-.1", RED, 0.8);

const cap = (cloth: string) =>
  shape(PAPER, "M0-11C-5-20-15-17-16-8c4-4 8-3 11 0z") +
  line("M-2-10q-7-7-12-.5", INK, 0.3) +
  shape(cloth, "M-7-5C-13-9-5-13 2-13s12 5 5 8z") +
  shape(GOLD, "M-7-6.5q7-2 14 0v2.3q-7-2-14 0z");

const sota = ({ coat, cloak, hair }: Colours) => [
  shape(cloak, "M43 41C31 50 31 78 25 99q20 6 41-1L60 42z"),
  line("M34 76l-4 22m8-18-2 19"),
  shape(GOLD, "M41 86q0 11 2 17-2 6 1 18h4.5q2-11 1-18l2-17zM53 86l2.5 17q-1 7 2 18H62q2-12 0-18l1-17z"),
  shape(LEATHER, "M41.5 110h9l-1.5 13 .5 4H37q0-2.5 6.5-5zM54.5 110h9l-1 12q7 2.5 7 5H57l.3-4z"),
  shape(PAPER, "M41 107.5h10l-.5 4h-9zM54 107.5h10l-.5 4h-9z"),
  shape(GOLD, "M62 47l6 7 4.5-7 5 2Q74 63 68 63l-9-8z"),
  shape(coat, "M47 39l-8 4 4 25-6 21q15 5 30 0l-7-21 3-25-7-4z"),
  shape(GOLD, "M38 85q14 5 28 0l1 4q-15 5-30 0zM49.7 42h4v25h-4z"),
  line("M46 71l-3 14m7-14-1 15m5-15 1 15m3-15 3 14"),
  beads("M51.7 46v19", RED, 1.6, 4),
  shape(LEATHER, "M42.5 66q9 2 18 0l.3 3.7q-9 2-18.6 0z"),
  shape(GOLD, "M49.5 66.3H54v4.8h-4.5zM37 49l-6 10 8 9 3.5-3.5L38 59l4-6z"),
  shape(SKIN, "M39 68l3.5-3.5q5 1 3.5 5-3 2-7-1.5z"),
  shape(coat, "M42 41c-8 0-10 9-6 12l6 1q4-6 0-13zM60 41c8 0 10 8 7 12l-6 1q-4-6-1-13z"),
  line("M40 44q-3 4-2 8M62 44q3 4 2 8", PAPER, 1.1),
  moved("translate(51.5 29)", head(hair), cap(cloak)),
  shape(PAPER, "M45.5 38.5q6 3 12 0l1.5 3q-7.5 4.5-15 0z"),
];

const caballo = ({ coat, cloak, hair, horse }: Colours) => [
  shape(hair, "M23 80C9 76 12 98 8 111c9-3 11-14 12-22z"),
  shape(horse, "M30 98l2 12 4 13h4l-2-14 4-11zM66 95l16 2 1 8-6 5 2.5 3 8.5-6-1-14-13-6z"),
  shape(INK, "M36 123h4l2 4h-6zM77 110l2.5 3-3.5 3-2-4z"),
  shape(
    horse,
    "M30 76q14 3 27-2C61 62 67 55 77 55l2-5 2 6q4 3 6 9l5.5 9q0 5-5 4l-7-6-3-2C75 77 80 86 73 97l-3 13 .5 13h-4L65 110l-2-10q-13 4-27-1-3 6-10 11l.5 13h-4l-2-15 3-8C16 90 18 77 30 76z",
  ),
  shape(INK, "M22.5 123h4l2 4h-6zM66.5 123h4l2 4h-6z"),
  shape(hair, "M78 54C66 51 58 61 55 74l5-2v-3l4-2v-3l4-1 1-3 4-1z"),
  beads("M83 63h1", INK, 1.7, 2) + beads("M90 74h.5", INK, 1, 2),
  line("M78 58l1.5 12M85 75l4.5-5M79 63l8 11M86 76Q70 80 56 67", RED, 0.9),
  line("M60 82q7 8 16 6", RED, 2.6) + beads("M60 82q7 8 16 6", GOLD, 1.4, 3),
  shape(GOLD, "M33 76q14 3 27-2l1 23q-14 4-29 0z"),
  shape(cloak, "M35.5 77l22-2 .8 20q-11 3-23.6 0z"),
  shape(cloak, "M42 40C32 46 33 64 23 74q10 5 20 0z"),
  shape(GOLD, "M55 44l11 6 7-5 3 4.5q-6 7-10 7l-13-5zM43 73l10-3q8 7 6 13l-3 8-6-1 1.5-8z"),
  shape(LEATHER, "M50 86l8 1-3 14 6 3v2H49z"),
  shape(coat, "M43 38l-5 4 3 22-4 14q11 2 20-5l-3-9 3-22-5-4z"),
  line("M37.7 76.5q10 2 18.5-4.5M54 42 42 62", GOLD, 2),
  shape(LEATHER, "M41 62h13.3v3.5H41z"),
  shape(GOLD, "M37 48q-2 11 3 14l13 6 2-4.5-11-6V48z"),
  shape(SKIN, "M53 68l2-4.5q5 1 3.5 4.5-2 2-5.5 0z"),
  shape(coat, "M40 40c-7 2-6 10-3 12h7q3-9-4-12zM55 40q9 2 7 10l-6 2z"),
  moved("translate(47.5 28.5) scale(.95)", head(hair), cap(coat)),
  shape(PAPER, "M42 37.5q5.5 3 11.5 0l1 3q-7 4-14 0z"),
];

const rey = ({ coat, cloak, hair }: Colours) => [
  shape(LEATHER, "M43 121l-5 6h11v-6zM55 121v6h11l-5-6z"),
  shape(coat, "M43 42h18l7 80q-16 4-32 0z"),
  shape(GOLD, "M37 114q15 4 30 0l1 8q-16 4-32 0zM43 68h18v4.5H43zM50 72.5h4l1 34-3 4-3-4z"),
  beads("M41 119q11 2 23 0M52 77v30", RED, 1.8, 4.4),
  shape(cloak, "M42 41C30 46 31 80 22 122q7 4 16 2l8-72zM61 41c10 5 11 40 19 81q-6 4-14 2l-8-72z"),
  line("M33 88l-5 32M71 88l4 32"),
  shape(PAPER, "M43 50l-10 74.5h6L47.5 52zM61 50l10 74.5h-6L56.5 52z"),
  beads("M44.5 59 36 123M59.5 59 68 123", INK, 1.4, 6.5),
  shape(cloak, "M63 46l6 7 3-6 7 2q-1 17-8 20l-10-12zM38 47c-9 12-9 19-4 23l9 4 2-8-6-3 3-10z"),
  shape(GOLD, "M72 46.5l7.3 2-.5 3.2-8-2.3zM42 64.5l3.3 1.2-2 8.5-3.3-1.2z"),
  shape(SKIN, "M45 67q6 0 5.5 4-2 3-6.5 1.5z"),
  shape(PAPER, "M45 38q-10 3-10 13 8 5 17 2 9 3 16-2 0-10-10-13z"),
  beads("M39 49l6 1.5M59 50.5l6-1.5M42 44h.5M61 44h.5", INK, 1.4, 5.5),
  moved(
    "translate(51.5 30)",
    head(SILVER),
    shape(SILVER, "M-5.7 1q2 4 4 2.5l3-.5q3 2 4.8-2C8 9 4 14 .8 18-4 14-8 9-5.7 1z"),
    line("M-.6 5.8h2.8", RED, 0.9) + line("M-2.5 8l1 4M.8 9v5M3.8 8l-.8 4", hair, 0.3),
    shape(cloak, "M-7-9c0-9 14-9 14 0z"),
    shape(GOLD, "M-7.5-5l-3-11 5.5 5 5-8 5 8 5.5-5-3 11q-7.5-1.5-15 0z"),
    beads("M-4.5-7.8h10", RED, 1.9, 4.5),
  ),
];

const FIGURES: Record<string, (colours: Colours) => string[]> = { 10: sota, 11: caballo, 12: rey };

/** A full-length sota, caballo or rey in the colours of its suit. */
export function spanishCourt(rank: string, suit: string): string {
  const figure = FIGURES[rank];
  const colours = SUIT_COLOURS[suit];
  if (!figure || !colours) throw new Error(`The pack has no ${rank}${suit}`);
  return `<g stroke="${INK}" stroke-width=".6" stroke-linejoin="round" stroke-linecap="round">
    ${GROUND}${figure(colours).join("")}${RAISED_HAND}</g>`;
}
