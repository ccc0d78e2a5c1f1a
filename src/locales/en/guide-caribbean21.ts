export const caribbean21 = {
  aim: {
    heading: "The aim",
    closer:
      "Finish closer to 21 than the dealer, without going over. Jacks, queens and kings are worth 10, and an ace is only ever 1.",
    caribbean21:
      "An ace with two ten-value cards is a Caribbean 21. It ranks above every other 21, even after a split.",
    threeCards:
      "A Caribbean 21 is those three cards and no more, in any order. The dealer can make one too, and it beats any other 21.",
    bust: "Over 21 you bust and lose at once, even if the dealer goes on to bust too.",
  },
  deal: {
    heading: "The deal",
    shoe: (decks: string) => `The shoe holds ${decks} of 52 cards.`,
    faceUp: "You get two cards and the dealer one, all face up. There is no hole card.",
    order: "Every seat gets a card, then every seat a second, and the dealer's comes last.",
  },
  moves: {
    heading: "Your moves",
    hitOrStand: "Hit to take a card, or stand.",
    double:
      "Double at any time with two or more cards: after a hit, after a split, even after a double. You may still hit afterwards.",
    doubleOnce:
      "Each hand may double once, at any time with two or more cards: after a hit or a split too. You may still hit afterwards.",
    mostDoubles: (count: number) => `A hand may double at most ${count} times.`,
    mostDoublesWhy:
      "The description sets no limit, and without one a bet of 10 can become a stake of millions.",
    doubleStake:
      "Each double doubles the hand's stake as it stands and brings one card. Then the hand plays on.",
    surrender:
      "Surrender at any time, for half of all that is staked on the hand. Split hands surrender separately.",
    anyTime: '"At any time" means whenever it is your decision. A hand that has bust or stood is finished.',
    standsAt21: "A hand of 21 stands by itself.",
    insuresAt21:
      "A hand of 21 stands by itself, unless you could still buy insurance. Then you choose to stand, surrender or insure.",
  },
  split: {
    anyTwo:
      "Split: any two cards, alike or not, become two hands, and each gets a new card. Aces are no different.",
    twoCardsOnly: "Only a hand of exactly two cards can split.",
    once: "You may split once.",
    upTo: (maxHands: number) => `You may split into as many as ${maxHands} hands.`,
    limitWhy:
      "The description sets no limit, but speaks of splitting the two initial cards, and with a third hand best play beats the house by about 8%. So one split is the default.",
  },
  insurance: {
    heading: "Insurance",
    offered:
      "When the dealer shows an ace, you may insure at any time and for any amount, and add more later, up to half of your total bet.",
    pays: "Insurance is settled at the end. It pays 9 to 1 if the dealer's next two cards are both worth ten.",
    cap: "The cap is half of your seat's stakes still in play, measured when you buy. Insurance is never refunded.",
    turnGoesOn: "After you insure it is still your turn, and the clock keeps running.",
    none: "This table does not offer insurance.",
  },
  dealer: {
    heading: "The dealer",
    draws: "The dealer draws on 16 or less and stands on 17, even when every hand left is a Caribbean 21.",
    drawsWhy: "The description has no drawing rule; other accounts of the game give this one.",
    noDraw: "With no hand left in play, the dealer does not draw.",
    noDrawButForInsurance:
      "With no hand left in play, the dealer does not draw, except for exactly two cards to decide any insurance.",
  },
  payouts: {
    heading: "Payouts",
    win: "A win pays 1 to 1.",
    bonusAfterSplit: "A Caribbean 21 pays 3 to 2, after a split too.",
    bonusOnInitialHand: "A Caribbean 21 pays 3 to 2, but only on your initial hand.",
    initialHand:
      "The initial hand is one that has not been split. After a split, a Caribbean 21 pays 1 to 1.",
    bonusOn: {
      stake: "The 3 to 2 is paid on the hand's whole stake, doubles included.",
      bet: "The 3 to 2 is paid on the opening bet, and doubles are paid 1 to 1.",
    },
    bonusOnWhy:
      "By default it is paid on the whole stake of an unsplit hand, which leaves the house 0.112% against best play. Accounts of the online game differ, and quote 0.19%. The Online preset reads them in a way that gives 0.1906%. It is not the default, as it breaks the rule that the dealer wins all ties, and the match may be chance.",
    topTieWins: "The dealer wins every tie but one: your Caribbean 21 beats the dealer's.",
    tiesLose: "The dealer wins every tie.",
    topTieLoses: "A tie between two Caribbean 21s goes to the dealer too.",
  },
  options: {
    bonusOn: {
      label: "3 to 2 is paid on",
      help: "Whether a Caribbean 21 earns 3 to 2 on doubles too, or only on the opening bet.",
      values: { stake: "The whole stake", bet: "The opening bet" },
    },
    maxDoubles: {
      label: "Most doubles",
      help: "How many times one hand may double.",
      values: { 0: "No limit" },
    },
    bonusAfterSplit: { label: "Bonus after split", help: "A Caribbean 21 on a split hand also pays 3 to 2." },
    playerWinsTopTie: { label: "Player wins the top tie", help: "Your Caribbean 21 beats the dealer's." },
    insurance: {
      label: "Insurance",
      help: "Under an ace, you may bet on a dealer's Caribbean 21, at 9 to 1.",
    },
  },
  presets: {
    standard: { label: "Standard", help: "The usual game: eight decks, and the dealer wins all ties." },
    online: {
      label: "Online",
      help: "3 to 2 on the opening bet only, after splits too, and your Caribbean 21 beats the dealer's.",
    },
  },
  lesson: {
    opening:
      "It looks like Blackjack, but you are freer and the dealer wins ties. Try two practice hands. Your own chips are not at stake.",
    ten: "You have 10 against a weak 6, and there is no hole card. Here a double does not end your turn.",
    eleven:
      "An ace is only ever 1, so you have 11, not 21. But you may redouble: the stake goes from 20 to 40.",
    twenty: "You could still hit, double or surrender, even now. With 20 there is no need.",
    redoubledWin:
      "A bet of 10 won 40. The best hand, an ace and two ten-value cards, is a Caribbean 21 and pays 3 to 2.",
    fourteen:
      "Any two cards may be split here, not just a pair. 14 is poor against a 9, so let the king start afresh.",
    nineteen: "The king drew a 9, and 19 is worth keeping.",
    twelve: "The second hand has 12, which wins only if the dealer busts.",
    secondTwenty: "20. Now the dealer draws, until reaching 17.",
    tieLoses:
      "Your 20 wins, but your 19 loses to 19: ties go to the dealer. That is the price of all the freedom.",
  },
};
