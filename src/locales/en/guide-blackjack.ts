export const blackjack = {
  aim: {
    heading: "The aim",
    closer: "Finish closer to 21 than the dealer, without going over.",
    values: "Jacks, queens and kings are worth 10. An ace is worth 11 or 1, whichever suits the hand.",
    bust: "Over 21 you bust and lose at once, even if the dealer goes on to bust too.",
    bustMayReturn:
      "Over 21 you bust and lose, even if the dealer goes on to bust too. Only a dealer's blackjack can return part of what you staked.",
    blackjack:
      "A blackjack is an ace with a ten-value card, as your first two cards. After a split, the same two are an ordinary 21.",
  },
  deal: {
    heading: "The deal",
    shoe: (decks: string) => `The shoe holds ${decks}.`,
    shoeWhy:
      "The rules follow Club99's electronic tables. Their description lacks its list of settings, so the default of every option is Upcard's own.",
    order:
      "Cards go round clockwise, one at a time, twice. The dealer's first is the face-down hole card, and the second is the up card.",
    dealerLast: "On each pass the dealer's card comes last.",
  },
  offers: {
    heading: "Insurance and even money",
    insuranceHeading: "Insurance",
    neither: "This table offers neither insurance nor even money.",
    order: "When the up card is an ace, the seats are asked in order, once each, before any peek.",
    insuranceWithoutBlackjack: "A seat without a blackjack may buy insurance for exactly half its bet.",
    insuranceForAll: "Any seat, even one with a blackjack, may buy insurance for exactly half its bet.",
    insurancePays: "Insurance pays 2 to 1 if the dealer has a blackjack.",
    noInsurance: "This table does not offer insurance.",
    evenMoney:
      "A seat with a blackjack may take even money, and is paid on the spot. If that leaves nobody in, the dealer does not peek.",
    evenMoneyPays: "Even money pays 1 to 1.",
    noEvenMoney: "This table does not offer even money.",
  },
  moves: {
    heading: "Your moves",
    hitOrStand: "Hit to take a card, or stand. You may hit until you reach 21, bust, or hold eleven cards.",
    hitWithoutCap:
      "Hit to take a card, or stand. You may hit until you reach 21 or bust, however many cards that takes.",
    standsAt21: "A hand stands by itself at 21, soft or hard, and whenever standing is its only move.",
    elevenCards:
      "A hand of eleven cards, counting the first two, also stands by itself, and wins nothing extra.",
    elevenCardsWhy: "Eleven cards is a cap, not a prize.",
  },
  double: {
    anyTwo: "Double: on any two cards, double your bet and take exactly one more card.",
    onTotals: (low: string, high: string) =>
      `Double: on two cards that make a hard ${low} to ${high}, double your bet and take exactly one more card.`,
    forLess: "You may double for less, adding any whole number of chips from 1 up to the hand's bet.",
    afterSplit: "A split hand may double on the same terms.",
    notAfterSplit: "A split hand may not double.",
  },
  split: {
    byRank: (maxHands: number) =>
      `Split: two cards of one rank (two kings, but not a king and a queen) become two hands, up to ${maxHands} in all.`,
    byValue: (maxHands: number) =>
      `Split: two cards of one value (a king and a queen will do) become two hands, up to ${maxHands} in all.`,
    inTurn:
      "In a split, your second card starts a new hand beside the first, with an equal bet. The first hand is dealt a card and played out. Each other hand gets its card only when its turn comes.",
    acesAgain: "Aces may be split again.",
    acesAgainCount:
      "Resplit aces count toward the most hands, and may be resplit whether or not they may hit.",
    acesOnce: "Aces may be split only once.",
    acesPlayOn: "Split aces play on like any other split hand.",
    acesOneCard: "Split aces get one card each.",
    acesFinished: "A split ace can neither hit nor double.",
  },
  surrender: {
    none: "This table does not allow surrender.",
    allowed: "Surrender: as your first move, and never after a split, give up for half your bet.",
    timing: {
      "ace-and-ten": "It comes after the peek: late surrender.",
      ace: "It is late surrender under an ace, where the dealer has peeked, and early under a ten-value card, where you keep half even against a blackjack.",
      none: "With no peek, this is early surrender: you keep half even against a blackjack.",
    },
    earlyAgainstTen: "Under a ten-value card it is early surrender: you keep half even against a blackjack.",
    beaten: "If the dealer proves to have a blackjack, you lose the whole bet after all: late surrender.",
    notAgainstAce: "You may not surrender when the up card is an ace.",
  },
  dealer: {
    heading: "The dealer",
    peek: {
      "ace-and-ten":
        "Under an ace or a ten-value card, the dealer peeks at the hole card. A blackjack ends the round there.",
      ace: "Under an ace only, the dealer peeks at the hole card. A blackjack ends the round there.",
      none: "The dealer does not peek for a blackjack before you play.",
    },
    unpeekedBlackjack: {
      all: "A blackjack that the dealer did not peek for takes your whole stake, doubles and splits included.",
      original:
        "A blackjack that the dealer did not peek for takes only your opening bet, from your first hand. What you added to double or split comes back, even from a hand that bust.",
      "original-and-busted":
        "A blackjack that the dealer did not peek for takes one opening bet from each hand still in play, and what you added to double it comes back. A hand that bust loses its whole stake.",
    },
    holeCard: "The hole card is turned over when every seat has played. If all are out, it is never shown.",
    out: "A hand is out once it has bust, surrendered or taken even money.",
    holeCardTurned: "The hole card is turned over when every seat has played, unless all are out.",
    holeCardChecked:
      "If all are out but a result still depends on the hole card, the dealer looks at it, and shows it only if it makes a blackjack. Until then that stake stays on the table.",
    holeCardCheckedWhy: "Every bet has to be settled, insurance and side bets too.",
    hitsSoft17: "The dealer draws up to 17, and hits a soft 17.",
    standsOnSoft17: "The dealer draws up to 17, and stands on a soft 17.",
    noDraw: "Against nothing but blackjacks, the dealer turns the hole card and draws no more.",
    noDrawWithCharlies:
      "Against nothing but blackjacks and Charlies, the dealer turns the hole card and draws no more.",
    noDrawWhy: "No card could change the result.",
  },
  payouts: {
    heading: "Payouts",
    win: "A win pays 1 to 1.",
    blackjack: (won: string, staked: string) =>
      `A blackjack pays ${won} to ${staked}, and beats any other 21.`,
    blackjackWhy: "The description leaves the odds for a blackjack blank.",
    tiesPush: "In a tie, your bet comes back.",
    blackjacksPush: "Two blackjacks are a tie.",
    tiesLose: "The dealer wins ties.",
    blackjacksLose: "Two blackjacks are a tie, so the dealer wins that too.",
    blackjacksLoseWhy: "The description makes no exception for it.",
    charlie: (charlie: number) =>
      `${charlie} cards without a bust are a Charlie. It stands by itself, and only a dealer's blackjack beats it.`,
    charlieWhy: "That way a Charlie fares the same with a peek or without.",
    charliePays: "A Charlie pays 1 to 1.",
    noCharlie: "This table has no Charlie.",
    noCharlieWhy:
      "The description lists odds for one but no number of cards, so it is off until a number is set.",
  },
  options: {
    blackjackPays: { label: "Blackjack pays", help: "The odds paid on a winning blackjack." },
    dealerHitsSoft17: {
      label: "Dealer hits soft 17",
      help: "The dealer draws on a 17 that counts an ace as 11.",
    },
    peek: {
      label: "Dealer peeks",
      help: "The up cards under which the dealer checks for a blackjack before you play.",
      values: { "ace-and-ten": "Under aces and tens", ace: "Under aces only", none: "Never" },
    },
    splitBy: {
      label: "Split pairs of",
      help: "By rank, a king pairs only with a king. By value, with any ten-value card.",
      values: { rank: "The same rank", value: "The same value" },
    },
    resplitAces: { label: "Resplit aces", help: "A split ace that draws another ace may split again." },
    hitSplitAces: {
      label: "Hit split aces",
      help: "Split aces may play on, instead of getting one card each.",
    },
    doubleAfterSplit: { label: "Double after split", help: "A hand made by splitting may double." },
    doubleOn: {
      label: "Double on",
      help: "The two-card hands that may double, after a split too.",
      values: { any: "Any two cards", "9-11": "Hard 9 to 11", "10-11": "Hard 10 or 11" },
    },
    surrender: { label: "Surrender", help: "You may give up your first two cards for half the bet." },
    charlie: {
      label: "Charlie",
      help: "This many cards without a bust beat all but a dealer's blackjack.",
      values: { 0: "Off" },
    },
    tiesLose: { label: "Dealer wins ties", help: "A tie loses the bet instead of returning it." },
    insurance: {
      label: "Insurance",
      help: "Under an ace, you may stake half your bet on a dealer's blackjack.",
    },
    evenMoney: { label: "Even money", help: "Under an ace, your blackjack may take 1 to 1 at once." },
    blackjackTakes: {
      label: "Dealer's blackjack takes",
      help: "What you lose to a blackjack that the dealer did not peek for, once you have doubled or split.",
      values: {
        all: "Every bet",
        original: "Original bet only",
        "original-and-busted": "Original and busted",
      },
    },
    surrenderAgainst: {
      label: "Surrender against",
      help: "The up cards against which you may surrender, if the table allows surrender.",
      values: { any: "Any card", "not-ace": "Any but an ace" },
    },
    blackjackBeatsSurrender: {
      label: "Blackjack beats surrender",
      help: "A surrendered hand loses its whole bet to a blackjack that the dealer did not peek for.",
    },
    doubleForLess: { label: "Double for less", help: "A double may add less than the whole bet." },
    splitCards: {
      label: "Split hands get cards",
      help: "Whether both hands get their second card at once, or each when its turn comes.",
      values: { together: "At once", "in-turn": "In turn" },
    },
  },
  presets: {
    club99: { label: "Club99", help: "The usual game: six decks, and blackjack pays 3 to 2." },
    "vegas-strip": { label: "Vegas Strip", help: "Four decks, and any two ten-value cards split." },
    european: {
      label: "European",
      help: "No peek, one split, doubles on 9 to 11. A hole card that nobody sees gives the same odds as none.",
    },
    "single-deck": {
      label: "Single deck",
      help: "One deck, but blackjack pays 6 to 5 and the dealer hits soft 17.",
    },
    charlie: { label: "Five-card Charlie", help: "Five cards without a bust win." },
    "vegas-shoe": {
      label: "Vegas shoe",
      help: "Six decks, late surrender and resplit aces, but the dealer hits soft 17.",
    },
    "double-deck": { label: "Double deck", help: "Two decks, and the dealer hits soft 17." },
    uk: {
      label: "UK",
      help: "No peek, so a dealer's blackjack takes doubles and splits too. Double on any two cards.",
    },
    "european-surrender": {
      label: "European surrender",
      help: "No peek, and early surrender against any card but an ace.",
    },
    australian: {
      label: "Australian",
      help: "Eight decks, no peek, doubles on 9 to 11. A dealer's blackjack takes original and busted bets only.",
    },
  },
  lesson: {
    opening:
      "Finish closer to 21 than the dealer, without going over. Two practice hands show how. Your own chips are not at stake.",
    soft16: "Your ace counts 11, or 1 if that is too much. So this 16 is soft: no card can bust it.",
    hard14:
      "The ace drops to 1: a hard 14. The face-down hole card is often a ten, so that 9 may well be 19.",
    twenty: "20 is plenty. Next the dealer turns the hole card over, and must draw until reaching 17.",
    beats19:
      "Your 20 beats 19. A tie would return your bet; an ace and a ten at the deal, a blackjack, pays 3 to 2.",
    eights:
      "16 is a poor hand, but a pair can become two hands for a second bet. And the dealer’s 6 is weak.",
    eleven: "11 is a fine start. Doubling makes the stake twice as big, and brings exactly one more card.",
    eighteen: "21! Your second hand has 18. Let the dealer take the risk.",
    dealerBusts:
      "The dealer had to draw on 16, and bust. Had you bust first, you would still have lost: that is the house’s edge.",
  },
};
