// The layout of the WebAssembly kernel's memory, in bytes. AssemblyScript and TypeScript both compile this file, so
// it holds only whole constants.

/** How many shoes are played side by side. With fewer the loops end more often, and with more they leave the cache. */
export const LANES = 128;
export const MAX_SHOE = 512;
export const MAX_PACK = 64;

// A card is two bytes. Its symbol is the same for all cards that play alike, and is stored times four, as an offset
// into a row. The second byte is its place in the pack.
export const CARD_BYTES = 2;

// A node is an address, whose low bits say what is there. With none of them set, it is an ending.
/** A split: the ending that stands for the split itself, then a table for each of its two hands. */
export const SPLITS = 1;
/** A row of nodes, by bucket. */
export const FORKS = 2;
/** A row of nodes, by the symbol of the card to be drawn. It is also the size of a list's entry. */
export const DRAWS = 4;

// An ending, which is a finished hand: its flags, then for each of the dealer's outcomes a net and a tally.
export const OUTCOME_BYTES = 16;
export const OUTCOME_TIMES = 8;
/** The flags are the accumulator's actions, these two, and the dealer's policies against the hand. */
export const ACTIONS = 15;
export const TURNS_ON_NATURAL = 16;
export const INSURED = 32;
export const POLICY_SHIFT = 6;
export const POLICIES = -1 << POLICY_SHIFT;

// A dealer's hand: the flags under which it draws and shows its hole card, its outcome's offset in an ending, and a row.
export const DEALER_DRAWS = 0;
export const DEALER_SHOWS = 4;
export const DEALER_OUTCOME = 8;
export const DEALER_NEXT = 12;

// The opening deal for some number of seats. Its cards are given as offsets from the round's first.
export const DEAL_SEATS = 0;
export const DEAL_LENGTH = 4;
export const DEAL_FIRST_DEALER = 8;
export const DEAL_LAST_DEALER = 12;
export const DEAL_HOLE = 16;
export const DEAL_UP_CARD = 20;
export const DEAL_FIRST_SEAT = 24;

// What a bucket decides: the bet on each hand and on all, the deal, and the table of the dealer's cards under the
// offers that are then taken.
export const BUCKET_BET = 0;
export const BUCKET_STAKED = 8;
export const BUCKET_DEAL = 16;
export const BUCKET_OPENINGS = 20;
export const BUCKET_BYTES = 32;

/** A count is worked out in fixed point, with this many bits of fraction. */
export const COUNT_SHIFT = 40;

// Settings, as 32-bit integers. Lengths are in cards.
export const SHOE_SIZE = 0;
export const SHUFFLED = 4;
export const CUT = 8;
export const IS_COUNTING = 12;
export const INITIAL_COUNT = 16;
export const LEAVE_BELOW = 20;
export const HAS_HOLE = 24;
export const SYMBOLS = 28;
export const OPENING_CARDS = 32;
export const OTHER_SEATS = 36;
export const MOST_SEATS = 40;
export const SPLITS_IN_TURN = 44;
export const PACK_SIZE = 48;
/** An address, or 0 without side bets. */
export const SIDE_NETS = 52;

// State that is shared with the general loop: the generator's four words, the order of the cards, and sums.
export const RANDOM = 64;
export const SHOE_SUMS = RANDOM + 16;
export const ORDER = SHOE_SUMS + 128;
/** Rounds won, and lost; then rounds by their actions. */
export const WINS = ORDER + MAX_SHOE * CARD_BYTES;
export const LOSSES = WINS + 4;
export const BY_ACTIONS = WINS + 8;

/** By place. */
export const TAGS = BY_ACTIONS + 64;
export const BY_BUCKET = TAGS + MAX_PACK * 4;
/** By the cards dealt: the address of that depth's cells. */
export const DEPTH_CELLS = BY_BUCKET + 128 * BUCKET_BYTES;
/** Lists of lanes. */
export const PLAYING = DEPTH_CELLS + MAX_SHOE * 4;
export const DRAWING = PLAYING + LANES * 4 + 4;
export const SPLITTING = DRAWING + LANES * 4 + 4;

// A lane, which is one shoe in play. A position is the address of a card.
export const LANE_POSITION = 0;
export const LANE_NODE = 4;
/** The bucket once the opening cards are dealt. */
export const LANE_DEALT_BUCKET = 8;
export const LANE_FLAGS = 12;
/** The tags of the cards dealt and not seen, and where the unseen cards would end; during this round. */
export const LANE_TURN_TAGS = 16;
export const LANE_TURN_END = 20;
/** The same, before the round. */
export const LANE_HIDDEN_TAGS = 24;
export const LANE_HIDDEN_END = 28;
export const LANE_FIRST_CARD = 32;
export const LANE_ROUND_START = 36;
/** These two lie together, as in the table that they come from. */
export const LANE_OPENINGS = 40;
export const LANE_DEALER = 44;
/** How many bytes of endings the player has besides the last. */
export const LANE_KEPT = 48;
export const LANE_SHOWS = 52;
export const LANE_ROUNDS = 56;
/** 1 if its last round needed more cards than were shuffled. */
export const LANE_SPILLED = 60;
export const LANE_WON = 64;
export const LANE_BET = 72;
export const LANE_SIDE_NET = 80;
/** The bucket at which the round is bet. */
export const LANE_BUCKET = 88;
export const LANE_BYTES = 96;
export const LANE_DATA = (SPLITTING + LANES * 4 + 64) & -64;

/** Room for seven seats, each with eight hands and seven splits. */
export const KEPT_BYTES = 5 * LANE_BYTES;
export const KEPT = LANE_DATA + LANES * LANE_BYTES;
/** The hands of a split that wait for their turn. */
export const WAITING = KEPT + LANES * KEPT_BYTES;

/** By the cards unseen: the count for each point of running count, in fixed point. A spilled round reads before it. */
export const PER_POINT = WAITING + 128;
/** By depth and bucket: rounds, their nets, and the squares of those. */
export const CELL_BYTES = 24;
export const CELLS = PER_POINT + (MAX_SHOE + 8) * 8;

/** The lanes' cards, with room for the last lane to spill. */
export const CARDS = CELLS + MAX_PACK * 128 * CELL_BYTES;
export const CARDS_BYTES = LANES * (MAX_SHOE + 2) * CARD_BYTES + 8192;
/** Plus twice a position: the running count of the cards before it. */
export const RUNNING = CARDS_BYTES;
export const TABLES = RUNNING + 2 * (CARDS + CARDS_BYTES);
