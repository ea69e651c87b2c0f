// Times each move of 6×6 rounds on a slowed CPU.
// Run it with `scripts/bench play`. The method is in docs/performance.md.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { LONG_ROUND } from "../support/rounds";
import { PHONE } from "../support/screens";
import { startHost } from "../support/static-host";
import { describeMachine, quantile } from "./figures";

const SLOWDOWN = 4;
const ROUNDS = 3;
const FRAME_MS = 1000 / 60;

interface Move {
  inNextFrame: boolean;
  /** The tap's handlers, with the reactive updates and the save that they cause. */
  scriptMs: number;
  /** Style, layout and paint of the next frame. */
  renderMs: number;
}

/** Runs in the page. The promise is wrapped, so that it is not awaited before the tap. */
function watchTap(square: Element): { move: Promise<Move> } {
  const move = new Promise<Move>((resolve) => {
    let tapped = 0;
    // A tap sends mousedown, focus, mouseup and click in one task.
    addEventListener("mousedown", () => (tapped = performance.now()), {
      once: true,
      capture: true,
    });
    // The last listener to run, so the game's own and their microtasks are done.
    addEventListener(
      "click",
      () => {
        const scriptMs = performance.now() - tapped;
        requestAnimationFrame(() => {
          const frameStart = performance.now();
          const inNextFrame = square.ariaLabel?.includes(", Player ") ?? false;
          // A task queued from a frame callback runs once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => {
            resolve({ inNextFrame, scriptMs, renderMs: performance.now() - frameStart });
          };
          port2.postMessage(null);
        });
      },
      { once: true },
    );
  });
  return { move };
}

async function timeMove(game: GamePage, name: string): Promise<Move> {
  const square = game.square(name);
  const box = await square.boundingBox();
  if (!box) throw new Error(`${name} is not on screen.`);
  const watcher = await square.evaluateHandle(watchTap);
  // By position, because a tap on a locator adds Playwright's own listeners to the cost.
  await game.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  const move = await watcher.evaluate(({ move }) => move);
  await game.settle();
  return move;
}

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
  const total = ({ scriptMs, renderMs }: Move) => scriptMs + renderMs;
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
