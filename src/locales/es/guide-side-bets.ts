import type * as english from "../en/guide-side-bets.ts";
import { games } from "./games.ts";
import { number } from "./numbers.ts";

export const sideBets: typeof english.sideBets = {
  heading: "Apuestas laterales",
  names: games.sideBets,
  none: "Esta mesa no tiene apuestas laterales, pero se pueden activar en las reglas de la casa.",
  stake:
    "Una apuesta lateral se hace junto con la inicial. Es de fichas enteras, desde 1 hasta esa apuesta, y se resuelve con la ronda.",
  stakeWhy: "Cada casino pone sus propios límites.",
  judged: "Cuentan las dos cartas que te repartieron, hagas lo que hagas después con la mano.",
  bestLine: "Cobra el mejor premio de su tabla que consiga, y se pierde si no consigue ninguno.",
  bets: {
    "perfect-pairs": "Perfect Pairs gana si tus dos cartas forman pareja.",
    "21+3":
      "21+3 forma una jugada de póquer con tus dos cartas y la que muestra el crupier. El as va por arriba o por abajo, pero K-A-2 no es escalera.",
    "lucky-ladies": "Lucky Ladies gana si tus dos cartas suman 20. También sirven un as y un 9.",
    "match-dealer":
      "Match the Dealer gana si alguna de tus cartas hace pareja con la que muestra el crupier. Si la hacen las dos, cobran las dos.",
  },
  line: (name, odds) => `${name}: ${number(odds)} a 1.`,
  payTable: (title, lines) => `Lo que paga ${title}. ${lines.join(" ")}`,
  payTableWhy: "Los pagos cambian de un casino a otro, así que las reglas de la casa pueden fijar otros.",
  prices: {
    hand: "Cartas",
    pays: "Paga",
    chance: "Sale",
    toOne: "a 1",
    oneIn: (deals) => `1 de ${deals}`,
    never: "Nunca",
    house: (share) => `Cuesta de media el ${share} de lo apostado`,
    player: (share) => `Ganas de media el ${share} de lo apostado`,
    usual: "Volver a los pagos habituales",
    badOdds: (most) =>
      `Los pagos van de 0 a ${most}, con dos decimales como mucho. Sigue en pie el último válido.`,
  },
  help: {
    "perfect-pairs": "Apuesta lateral a que tus dos primeras cartas forman pareja.",
    "21+3": "Apuesta lateral a que tus dos primeras cartas y la del crupier forman una jugada de póquer.",
    "lucky-ladies": "Apuesta lateral a que tus dos primeras cartas suman 20.",
    "match-dealer": "Apuesta lateral a que una de tus dos primeras cartas hace pareja con la del crupier.",
  },
};
