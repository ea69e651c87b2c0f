// Times one tap on the board.
import type { GamePage } from "../support/game-page";

export interface Move {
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

export async function timeMove(game: GamePage, name: string): Promise<Move> {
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

export function total({ scriptMs, renderMs }: Move): number {
  return scriptMs + renderMs;
}
