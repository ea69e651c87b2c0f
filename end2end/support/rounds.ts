// Move lists. A square is its column letter from the left, then its row number from the top.

/** The starter takes the top row of a 3×3 board. */
export const STARTER_WINS = "a1 a2 b1 b2 c1";

/** The other player takes the middle row. */
export const STARTER_LOSES = "a1 a2 b1 b2 c3 c2";

/** Only c3 is left, and every line already holds both tokens. */
export const DEAD_END = "a1 b1 c1 b2 a2 c2 b3 a3";

/** The board fills with no line. */
export const DRAW = `${DEAD_END} c3`;

/** A 6×6 board taken in reading order: the 31st square completes the first column. */
export const LONG_ROUND = Array.from({ length: 31 }, (_, index) => {
  return `${"abcdef".charAt(index % 6)}${Math.floor(index / 6) + 1}`;
});
