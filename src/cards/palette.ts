/** The inks of both packs. The scripts that draw the courts share them. */
export const PAPER = "#fffdf7";
export const INK = "#1b1a22";
export const RED = "#c8172b";
export const BLUE = "#24529c";
export const GREEN = "#27793f";
export const GOLD = "#f2bf3c";
export const BRONZE = "#9a5c06";
export const STEEL = "#a9d0ef";
