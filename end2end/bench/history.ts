// Times a start, a move and opening "Games" with a full history and ten years of records, beside
// a history of one screenful.
// Run it with `scripts/bench history`. The method is in docs/performance.md.
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { LONG_ROUND } from "../support/rounds";
import { PHONE } from "../support/screens";
import { startHost } from "../support/static-host";
import { BrowserStorage, historyItems, tenYearsOfRecords } from "../support/storage";
import { describeMachine, median } from "./figures";
import { timeMove, total } from "./play-move";

const RUNS = 9;
const [SHORT, FULL] = [10, 1000];

/** Runs in the page, and gives the time at the end of the first frame that shows a match. */
async function whenPainted(selector: string): Promise<number> {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

async function openWith(browser: Browser, url: string, rounds: number): Promise<GamePage> {
  const context = await browser.newContext({
    viewport: PHONE,
    hasTouch: true,
    serviceWorkers: "block",
  });
  const earned = rounds === FULL ? tenYearsOfRecords() : {};
  await new BrowserStorage(context, url).write({ ...historyItems(rounds), ...earned });
  await context.addInitScript(`window.live = (${whenPainted.toString()})("[role=grid]")`);
  const game = await GamePage.open(await context.newPage(), url);
  await game.setBoard(6, 6);
  return game;
}

async function timeStart(game: GamePage): Promise<number> {
  await game.reload();
  return game.page.evaluate<number>("live");
}

async function timeList(game: GamePage): Promise<number> {
  const elapsed = await game.page.evaluate<number>(`(async () => {
    const start = performance.now();
    document.querySelector("nav [data-icon=games]").click();
    return await (${whenPainted.toString()})(".history li") - start;
  })()`);
  await game.press("Back to game");
  return elapsed;
}

const host = await startHost();
const browser = await chromium.launch(chromiumOptions());
try {
  const games = [await openWith(browser, host.url, SHORT), await openWith(browser, host.url, FULL)];
  // In turns, so that a change in the machine's load falls on both.
  const compare = async (runs: number, time: (game: GamePage, run: number) => Promise<number>) => {
    const times = games.map((): number[] => []);
    for (let run = 0; run < runs; run++) {
      for (const [index, game] of games.entries()) times[index]?.push(await time(game, run));
    }
    const [short = NaN, full = NaN] = times.map(median);
    return {
      [`${SHORT} rounds (ms)`]: short.toFixed(1),
      [`${FULL} rounds (ms)`]: full.toFixed(1),
      ratio: (full / short).toFixed(2),
    };
  };
  const figures = {
    "A start": await compare(RUNS, timeStart),
    "Opening the list": await compare(RUNS, timeList),
    "A 6×6 move": await compare(LONG_ROUND.length, async (game, run) =>
      total(await timeMove(game, LONG_ROUND[run] ?? "")),
    ),
  };
  console.log(describeMachine(browser));
  console.table(figures);
} finally {
  await Promise.all([browser.close(), host.close()]);
}
