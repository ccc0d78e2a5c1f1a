export const freeBet = {
  moves: {
    freeDouble: "On a hard 9, 10 or 11 the double is free: the house puts it up. You pay for any other.",
    emptyPurse: "A free move is offered even when your purse is empty.",
    emptyPurseWhy: "It takes none of your chips.",
    noSurrenderWhy: "Descriptions of the game differ on it, so we leave it out.",
  },
  split: {
    free: "A split is free, unless the cards are worth ten each. The first hand keeps its stake, and the house puts up the second's.",
    doubles:
      "A split hand may double on the same terms. A double always adds one opening bet, even to a hand that the house staked.",
    doublesWhy: "Such a hand has no bet of yours to match.",
  },
  dealer: { out: "A hand is out once it has bust." },
  payouts: {
    win: "A win pays 1 to 1, on your stake and the house's alike.",
    loss: "A loss costs only your own chips. Win or lose, the house takes its stake back.",
    dealer22:
      "A dealer's 22 is no win for you: every hand still in play gets its bet back. Only a blackjack still wins.",
  },
  presets: {
    standard: { label: "Standard", help: "The usual game: six decks, and the dealer hits soft 17." },
    "stands-on-17": { label: "Stands on 17", help: "The dealer stands on soft 17, which favours you." },
  },
  lesson: {
    opening:
      "Blackjack where the house pays for most doubles and splits. Try three practice hands. Your own chips are not at stake.",
    nine: "In Blackjack you would only hit 9 against an 8. Here a double on hard 9, 10 or 11 is free.",
    freeWin: "You risked 10 and won 20: the house’s stake is paid like your own.",
    eights:
      "Any pair but tens splits for free. Your bet stays on the first hand, and the house stakes the second.",
    nineteen: "The hand with your own chips on it has 19, which is worth keeping.",
    fourteen: "The free hand has 14 against a 7. It can win you 10, and can cost you nothing.",
    freeLoss: "The free hand bust, but only the house’s stake was on it. Your 19 beats 17, so you win 10.",
    strongHand: "19 against a weak 6. The dealer may well bust, but watch the total.",
    dealer22:
      "The dealer has exactly 22, so your bet only comes back. That is how the house pays for the free bets.",
  },
};
