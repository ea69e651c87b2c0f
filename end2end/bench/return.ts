// Times a return visit while the host stalls, beside one from a quick host.
// Run it with `scripts/bench return`. The method is in docs/performance.md.
import { type BrowserContext, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { PHONE } from "../support/screens";
import { whenStored } from "../support/service-worker";
import { type StaticHost, startHost } from "../support/static-host";
import { describeMachine, median } from "./figures";

const RUNS = 9;

/** A browser that has played a move on this host, and stored its build. */
async function returningPlayer(host: StaticHost): Promise<BrowserContext> {
  const context = await browser.newContext({ viewport: PHONE });
  const game = await GamePage.open(await context.newPage(), host.url);
  await game.play("b2");
  await whenStored(game.page);
  await game.page.close();
  return context;
}

/** From the start of navigation to the first frame with the saved move. */
async function timeVisit(context: BrowserContext, host: StaticHost): Promise<number> {
  const page = await context.newPage();
  await page.addInitScript(`window.shown = (async () => {
    while (!document.querySelector("[role=gridcell][data-taken]")) await new Promise(requestAnimationFrame);
    return performance.now();
  })()`);
  await page.goto(host.url, { waitUntil: "commit" });
  const time = await page.evaluate<number>("window.shown");
  await page.close();
  return time;
}

const [quick, stalling] = await Promise.all([startHost(), startHost()]);
const browser = await chromium.launch(chromiumOptions());
try {
  const [ofQuick, ofStalling] = [await returningPlayer(quick), await returningPlayer(stalling)];
  stalling.stall();
  const quickTimes: number[] = [];
  const stalledTimes: number[] = [];
  // In turns, so that a change in the machine's load falls on both.
  for (let run = 0; run < RUNS; run++) {
    quickTimes.push(await timeVisit(ofQuick, quick));
    stalledTimes.push(await timeVisit(ofStalling, stalling));
  }
  const [stalled, baseline] = [median(stalledTimes), median(quickTimes)];
  console.log(`Median of ${RUNS} return visits. ${describeMachine(browser)}`);
  console.log(`Stalling host ${stalled.toFixed(0)} ms, quick host ${baseline.toFixed(0)} ms`);
  console.log(`Ratio ${(stalled / baseline).toFixed(2)}× (target: 1.2× or less)`);
} finally {
  await Promise.all([browser.close(), quick.close(), stalling.close()]);
}
