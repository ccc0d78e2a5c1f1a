export const sieteYMedia = {
  cards: {
    heading: "The cards",
    closer:
      "Get closer to 7½ than the bank, without going over. One of your cards is always hidden from the others.",
    values:
      "The Spanish deck has 40 cards. Those from 1 to 7 are worth their number, and the sota (10), caballo (11) and rey (12) a half.",
    wildKing:
      "The rey of coins is wild. Alone it is a half. With other cards it is a half or any whole number up to 7, whichever gives the best total, judged afresh with each card.",
    shuffle: "The deck is shuffled before every round.",
  },
  play: {
    heading: "The play",
    deal: "Up to seven seats bet against one bank. Each gets a card face down, and then the bank does. You see only your own.",
    raise: (times: number) =>
      `As your first move you may raise: add whole chips to your stake, up to ${times === 1 ? "your opening bet" : `${times} times your opening bet`}. You then play on, against the same clock.`,
    raiseWhy: "Families differ on how much may be added.",
    noRaise: "This table allows no raise.",
    draw: "Take a card face up, or turn your hidden card up and take the next face down. Or stand.",
    shown: "A hand over 7½ is shown, and loses at once. A hand of exactly 7½ is shown, and stands by itself.",
  },
  bank: {
    heading: "The bank",
    last: "If any hand is left, the bank shows its card and draws face up. Every hand is then shown.",
    house: (total: string) =>
      `The house holds the bank. It draws until it has ${total} or more, whatever the seats show.`,
    houseWhy: "A house needs a fixed rule, where a person would guess at the hidden cards.",
    person:
      "A person holds the bank, and does not bet. They draw or stand as they like, and stand by themselves at 7½.",
    absent: (total: string) =>
      `For a banker who runs out of time or leaves, the table draws until the bank has ${total} or more.`,
    next: {
      bonus:
        "The first banker is drawn at random. The bank then passes to the first seat that wins with a bonus hand, and otherwise stays.",
      rotate: "The first banker is drawn at random. The bank then passes to the next seat after every round.",
    },
    passes:
      "Between rounds it also passes to the next seat if the banker gives it up, is away, or cannot cover the least bet.",
    cover: (odds: number) =>
      `A bet or a raise is refused if the banker's purse could not pay every stake on the table at ${odds} to 1.`,
  },
  pay: {
    heading: "Winning",
    usual:
      "You win 1 to 1 if you are higher than the bank, or still in when it goes over. The bank wins ties.",
    bonus: {
      any: "Any 7½ is a bonus hand, and wins 2 to 1.",
      "two-card":
        "A 7½ of two cards is a bonus hand, and wins 2 to 1. It beats any other 7½, for the bank as for a seat.",
      none: "There is no bonus hand.",
    },
    bonusWhy: "In Spain any 7½ commonly pays double, and in Italy only one of two cards.",
  },
  options: {
    maxRaise: {
      label: "Largest raise",
      help: "How many times the opening bet a seat may add, having seen its card.",
      values: { 0: "No raise" },
    },
    bankStandsOn: {
      label: "The house stands on",
      help: "The house draws until it has this total. So does the table, for a banker who is not there.",
      values: { 4.5: "4½", 5.5: "5½", 6.5: "6½" },
    },
    bonus: {
      label: "Bonus hand",
      help: "Which hands win 2 to 1.",
      values: { any: "Any 7½", "two-card": "7½ in two cards", none: "None" },
    },
    wildKing: {
      label: "Wild king",
      help: "The rey of coins takes the value that suits the hand: Italy's matta.",
    },
    bank: {
      label: "The bank is",
      help: "Play against the house, or let the players hold the bank.",
      values: { house: "The house", player: "A player" },
    },
    nextBank: {
      label: "Next banker",
      help: "When players hold the bank, how it changes hands.",
      values: { bonus: "Whoever wins a bonus", rotate: "The next seat" },
    },
  },
  presets: {
    standard: { label: "Siete y Media", help: "The Spanish way: any 7½ pays double." },
    italian: {
      label: "Sette e Mezzo",
      help: "The Italian way: a wild king, and only a 7½ of two cards pays double.",
    },
  },
  lesson: {
    opening:
      "Get closer to 7½ than the bank, with a card that only you can see. Two practice hands show how. Your own chips are not at stake.",
    seven: "A hidden 7 is the best start there is. Before you draw, you may raise your stake.",
    afterRaise: "Only a half would not bust you, so stand.",
    raiseWins: "The bank could not see your 7, and stopped at 6. Your raise won too.",
    halfRaises: "A court card is worth a half. It leaves so much room to draw that it is worth a raise too.",
    half: "Turn it up and draw face down: the bank then learns almost nothing.",
    threeAndAHalf: "3½, of which the table sees only the half. Draw face up, and your 3 stays hidden.",
    bonus: "Exactly 7½ is shown at once, and wins 2 to 1 unless the bank matches it.",
  },
};
