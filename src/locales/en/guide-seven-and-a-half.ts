export const sevenAndAHalf = {
  cards: {
    heading: "The cards",
    closer: "Get closer to 7½ than the bank, without going over. Every card is dealt face up.",
    values:
      "The game uses the Spanish deck. Cards from 1 to 7 are worth their number, and all others a half.",
    deck: {
      40: "The deck has 40 cards: 1 to 7, sota (10), caballo (11) and rey (12) in each suit.",
      48: "The deck has 48 cards: the 8s and 9s are in, worth a half like the sota (10), caballo (11) and rey (12).",
    },
    deckWhy:
      "The description counts forty cards, yet gives values for 8 and 9, so either deck can be chosen.",
    shuffle: "The deck is shuffled before every round.",
  },
  play: {
    heading: "The play",
    oneOnOne: "One player faces one bank.",
    firstCard: "Each side is dealt its first card as its turn begins, without being asked.",
    firstCardWhy: "Standing on no cards could only lose.",
    player:
      "The player goes first, and takes cards one by one or stands. Going over 7½ hands the bank the win at once.",
    exactly: "Exactly 7½ stands by itself, and earns no bonus.",
    bank: "The bank plays next. It wins by matching or passing the player's total, and loses if it goes over 7½.",
  },
  bank: {
    heading: "The bank",
    house: "The house holds the bank, and always plays to beat you.",
    houseStops: "The house stops drawing the moment it is level or ahead.",
    houseStopsWhy: "At that point it has won.",
    twoPlayers:
      "Two people play each other. The bank is drawn at random, the other person plays first, and then the banker draws or stands at will.",
    next: {
      random: "The bank is drawn for again each round.",
      alternate: "After the first draw, the bank changes hands each round.",
    },
    bankerChooses:
      "A banker who stands while behind loses. A banker who is ahead may still draw, and may bust.",
    bankerPays: "The banker's own purse pays and collects, so a bet cannot be larger than it.",
  },
  score: {
    heading: "The score",
    wins: "The table keeps a score of wins. If there is a bet, a win pays 1 to 1.",
    winsWhy: "The description has no stakes.",
  },
  options: {
    cards: {
      label: "Deck",
      help: "The larger deck adds the 8s and 9s, worth a half each.",
      values: { 40: "40 cards", 48: "48 cards" },
    },
    bank: {
      label: "The bank is",
      help: "Play against the house, or against a friend.",
      values: { house: "The house", player: "A second player" },
    },
    nextBank: {
      label: "Next banker",
      help: "With two players, who holds the bank after the first round.",
      values: { random: "Drawn each round", alternate: "Take turns" },
    },
  },
  presets: {
    standard: { label: "Against the bank", help: "You play the house, with forty cards." },
    "two-players": { label: "Two players", help: "Two people, and a draw for the bank." },
  },
  lesson: {
    opening:
      "Get closer to 7½ than the bank, without going over. Two practice hands show how. Your own chips are not at stake.",
    half: "The jack, knight and king (10, 11, 12) are worth a half each. The other cards count their number.",
    sixAndAHalf: "6½. Anything above a 1 would bust you, and you would lose before the bank drew a card.",
    bankBusts: "The bank sees your total, and draws until it catches you or busts. This time it bust.",
    six: "6 is worth keeping. Watch how little the bank needs to beat it.",
    tieLoses:
      "6 each: the bank wins ties. With that and the last word, its edge is many times Blackjack’s, however well you play.",
  },
};
