import { readFileSync } from "node:fs";
import { BLUE, GOLD, INK, PAPER, RED } from "../../src/cards/palette.ts";

interface Shape {
  tag: string;
  props: Record<string, string | number | undefined>;
  children: Shape[];
}

/** The pack ships only as React components. With this stub in place of React, they return plain trees. */
const REACT_STAND_IN = `const _extends = Object.assign;
const React = { createElement: (tag, props, ...children) =>
  ({ tag, props: props ?? {}, children: children.filter(Boolean) }) };`;

const source = readFileSync(new URL(import.meta.resolve("@letele/playing-cards/dist/index.esm.js")), "utf8");
const standalone = REACT_STAND_IN + source.replace(/^import .*$/gm, "");
const pack: Record<string, (props: object) => Shape> = await import(
  `data:text/javascript;base64,${Buffer.from(standalone).toString("base64")}`
);

const INKS: Record<string, string> = { red: RED, "#44F": BLUE, "#FC4": GOLD, "#000": INK };
const CAMEL_CASE_ATTRIBUTES = new Set(["viewBox", "preserveAspectRatio"]);

function attribute(name: string, value: string | number | undefined): string {
  const kebab = name.replace("xlinkHref", "href").replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const ink = name === "stroke" && value === "#44F" ? "#1c2f5c" : INKS[`${value}`];
  return ` ${CAMEL_CASE_ATTRIBUTES.has(name) ? name : kebab}="${ink ?? value}"`;
}

function markup({ tag, props, children }: Shape): string {
  const attributes = Object.entries(props).map(([name, value]) => attribute(name, value));
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** The figure's frame, stepped in at two corners to clear the large indices. */
const WINDOW = "M28 12H87V81H72v47H13V59H28z";
const FIGURE_WIDTH = 164.8;

/** A jack, queen or king without its own frame, pips and indices. */
export function frenchCourt(rank: string, suit: string): string {
  const card = pack[suit.toUpperCase() + rank.toLowerCase()]?.({});
  if (!card) throw new Error(`The pack has no ${rank}${suit}`);
  const symbols = card.children
    .find(({ tag }) => tag === "defs")
    ?.children.filter(({ tag, props }) => tag === "symbol" && props.viewBox !== "-500 -500 1000 1000");
  const layers = card.children.filter(({ props }) => props.width === FIGURE_WIDTH);
  // Each figure leaves room on one side for a pip; that side must be the one the index takes.
  const pipOnRight = card.children.some(({ props }) => props.width === 55.68 && Number(props.x) > 0);
  return `<defs>${symbols?.map(markup).join("")}</defs>
    <clipPath id="window"><path d="${WINDOW}"/></clipPath>
    <path d="${WINDOW}" fill="${PAPER}"/>
    <g clip-path="url(#window)" fill="${INK}">
      <g transform="translate(50 70) scale(${pipOnRight ? -0.449 : 0.449} .445)">${layers.map(markup).join("")}</g>
    </g>
    <path d="${WINDOW}" fill="none" stroke="${BLUE}" stroke-width=".6" stroke-linejoin="round"/>`;
}
