import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import type { GamePage } from "./game-page";

interface Puzzle {
  goal: "block" | { win_in: number };
  round: { moves: string };
}

export const BOOK = JSON.parse(
  readFileSync(path.join(import.meta.dirname, "../../public/puzzles.json"), "utf8"),
) as { daily: Puzzle[] };

/** Plays the hinted square for so many moves. */
export async function solveByHints(game: GamePage, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) {
    await game.hint();
    await game.pointedAt.click();
  }
  await expect(game.headline).toHaveText("Solved");
}
