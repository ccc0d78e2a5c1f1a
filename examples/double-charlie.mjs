// Blackjack with a five-card Charlie that pays 2:1: a game that starts from a built-in one, and changes one part.
import { defineGame } from "upcard";

export default defineGame({
  id: "double-charlie",
  base: "blackjack",
  defaults: { charlie: 5 },
  words: { title: "Double Charlie" },
  rules: (_options, base) => ({
    showdown(hand, dealer) {
      const usual = base.showdown(hand, dealer);
      return usual.reason === "charlie" ? { ...usual, odds: [2, 1] } : usual;
    },
  }),
});
