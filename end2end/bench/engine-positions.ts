import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";

export interface Position {
  size: number;
  lineLength: number;
  moves: string[];
}

/** Too few for anyone to have won, even with three in a row. */
const MOST_TOKENS = 4;

/** On every 5×5 and 6×6 shape, one random position with each number of tokens. */
export function earlyPositions(): Position[] {
  const positions: Position[] = [];
  for (const size of [5, 6]) {
    for (let lineLength = 3; lineLength <= size; lineLength++) {
      for (let tokens = 0; tokens <= MOST_TOKENS; tokens++) {
        const squares = shuffledSquares(size, `${size} ${lineLength} ${tokens}`);
        positions.push({ size, lineLength, moves: squares.slice(0, tokens) });
      }
    }
  }
  return positions;
}

/** The costliest positions that the engine's `hardest` example found. */
export function hardestPositions(): Position[] {
  const text = readFileSync(path.join(import.meta.dirname, "engine-hardest.txt"), "utf8");
  return [...text.matchAll(/^(\d) (\d) (\S+)/gm)].map(([, size, lineLength, moves]) => ({
    size: Number(size),
    lineLength: Number(lineLength),
    moves: moves?.match(/[a-f]\d/g) ?? [],
  }));
}

/** Sorting by a hash gives an order that is random, and the same on every run. */
function shuffledSquares(size: number, seed: string): string[] {
  const rank = (square: string) =>
    createHash("sha256")
      .update(seed + square)
      .digest()
      .readUInt32BE();
  return Array.from(
    { length: size * size },
    (_, index) => `${"abcdef".charAt(index % size)}${Math.floor(index / size) + 1}`,
  ).sort((a, b) => rank(a) - rank(b));
}
