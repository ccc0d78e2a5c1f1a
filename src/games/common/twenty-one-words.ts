export const mostHandsText = (maxHands: number): string =>
  maxHands === 1 ? "This table does not allow splitting" : `This table allows ${maxHands} hands at most`;

export const decksText = (decks: number): string => (decks === 1 ? "1 deck" : `${decks} decks`);

export const SHOWDOWN_REASONS = {
  "dealer-bust": "Dealer busts",
  higher: "Higher than the dealer",
  lower: "Dealer is higher",
  "tie-loses": "Dealer wins ties",
};
