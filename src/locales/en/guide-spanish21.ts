export const spanish21 = {
  deal: { noTens: "A deck has 48 cards. The four tens are taken out, but the jacks, queens and kings stay." },
  double: {
    anyCards: "Double: on any number of cards under 21, double the hand's stake and take one card.",
    once: "A hand doubles only once, and may not hit afterwards.",
    again: (most: number) =>
      `A doubled hand may not hit. While under 21 it may double its whole stake again, up to ${most} doubles in all.`,
    againWhy: "Only some casinos allow redoubling, so it is off by default.",
    afterSplit: "A split hand may double on the same terms, a split ace too.",
  },
  rescue:
    "Rescue: after a double, a hand under 21 may surrender for half of its whole stake instead of standing, even a split hand.",
  rescueWhy:
    "Casinos say that you give up the original bet. After one double that is the same, and half also covers a redoubled hand.",
  dealer: {
    out: "A hand is out once it has bust or surrendered.",
    noDraw: "Against nothing but 21s, the dealer turns the hole card and draws no more.",
  },
  payouts: {
    blackjack: "Your blackjack always wins and pays 3 to 2, even against the dealer's.",
    twentyOne:
      "Any other 21 of yours always wins too. A dealer's blackjack ends the round before you can draw to one.",
    ties: "In a tie under 21, your bet comes back.",
    manyCards: "Bonus: a 21 of five cards pays 3 to 2, of six cards 2 to 1, and of seven or more 3 to 1.",
    threeCards: "Bonus: exactly 6-7-8 or 7-7-7 pays 3 to 2, in one suit 2 to 1, and in spades 3 to 1.",
    bonusHands: "A split hand earns these bonuses too. A doubled hand does not: its 21 pays 1 to 1.",
    bonusHandsWhy: "Casinos differ on the bonus after a split.",
    noJackpot: "There is no jackpot for 7-7-7 in one suit against a dealer's 7.",
    noJackpotWhy: "Casinos pay it as a fixed sum of money, which does not scale with a bet in chips.",
  },
  options: {
    decks: { label: "Decks", help: "How many 48-card decks, without tens, fill the shoe." },
    maxDoubles: {
      label: "Most doubles",
      help: "How many times one hand may double.",
      values: { 1: "1 (no redoubling)" },
    },
  },
  presets: {
    standard: { label: "Standard", help: "The usual game: six decks, and the dealer stands on soft 17." },
    "hits-soft-17": { label: "Hits soft 17", help: "The dealer hits soft 17, which favours the house." },
    redoubling: { label: "Redoubling", help: "The dealer hits soft 17, but a hand may double three times." },
  },
  lesson: {
    opening:
      "Blackjack without the tens, where your 21 always wins. Try two practice hands. Your own chips are not at stake.",
    five: "Small cards are welcome here: a 21 made of five or more pays a bonus.",
    nine: "9, in three cards. You could still double, but a doubled hand earns no bonus.",
    fourCards:
      "In Blackjack you would stand on 15 against a 2. Here fewer cards bust you, and a 6 makes a five-card 21.",
    fiveCardBonus:
      "Five-card 21 pays 3 to 2, and the dealer need not draw: it cannot be tied. 6-7-8 and 7-7-7 pay a bonus too.",
    eleven: "11 against an 8 is worth doubling. And here a double that goes wrong has a way out.",
    fifteen:
      "Only 15, and a doubled hand cannot hit. But it can be rescued: surrender, and keep half of the 20.",
    rescued:
      "You lose 10. Standing would have risked all 20 on the dealer busting, about one chance in four.",
  },
};
