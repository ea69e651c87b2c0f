// Times each move of 6×6 rounds on a slowed CPU.
// Run it with `scripts/bench play`. The method is in docs/performance.md.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { LONG_ROUND } from "../support/rounds";
import { PHONE } from "../support/screens";
import { startHost } from "../support/static-host";
import { describeMachine, quantile } from "./figures";
import { type Move, timeMove, total } from "./play-move";

const SLOWDOWN = 4;
const ROUNDS = 3;
const FRAME_MS = 1000 / 60;

/** Runs in the page. Swaps the board for a lifeless copy that only draws a token where tapped. */
function useBareBoard(board: Element): void {
  const copy = board.cloneNode(true);
  copy.addEventListener("click", ({ target }) => {
    const square = (target as Element).closest(".square");
    square?.setAttribute("data-taken", "");
    square?.querySelector("use")?.setAttribute("href", "#hat");
  });
  board.replaceWith(copy);
}

function report(moves: Move[], bareMoves: Move[]): void {
  const spread = (cost: (move: Move) => number, sample = moves) => {
    const at = (share: number) => {
      const ms = quantile(sample.map(cost), share);
      return `${ms.toFixed(1)} ms, ${Math.round((100 * ms) / FRAME_MS)}%`;
    };
    return { median: at(0.5), "95th percentile": at(0.95), worst: at(1) };
  };
  const prompt = moves.filter(({ inNextFrame }) => inNextFrame).length;
  console.log(`In the DOM by the next frame: ${prompt} of ${moves.length} moves`);
  console.log("Main-thread cost of a move, and its share of a 60 Hz frame:");
  console.table({
    Script: spread(({ scriptMs }) => scriptMs),
    "Style, layout and paint": spread(({ renderMs }) => renderMs),
    Together: spread(total),
    "A bare handler, together": spread(total, bareMoves),
  });
  const ratio = quantile(moves.map(total), 0.5) / quantile(bareMoves.map(total), 0.5);
  console.log(
    `A move costs ${ratio.toFixed(2)}× the bare handler at the median (target: 1.5× or less).`,
  );
}

const host = await startHost();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true });
  const game = await GamePage.open(page, host.url);
  await game.setBoard(6, 6);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const moves: Move[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate("scrollTo(0, 0)");
    for (const name of LONG_ROUND) moves.push(await timeMove(game, name));
    await game.press("Play another round");
  }
  await game.board.evaluate(useBareBoard);
  await page.evaluate("scrollTo(0, 0)");
  const bareMoves: Move[] = [];
  for (const name of LONG_ROUND) bareMoves.push(await timeMove(game, name));

  console.log(`${ROUNDS} rounds on 6×6 with the CPU slowed ${SLOWDOWN}×`);
  console.log(describeMachine(browser));
  report(moves, bareMoves);
} finally {
  await Promise.all([browser.close(), host.close()]);
}
