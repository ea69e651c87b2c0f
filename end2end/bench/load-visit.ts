// Times one first visit, with a tap on the board as soon as it is painted.
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { PHONE } from "../support/screens";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** For each milestone, a selector that matches a visible element once it is reached. */
export interface Milestones {
  /** The last square, so that all nine are there. It is the one tapped. */
  board: string;
  move: string;
  live: string;
}

/** Times are in milliseconds from the start of navigation. */
export interface Visit extends Record<keyof Milestones, number> {
  /** What was asked for before the page was live. */
  files: { name: string; bytes: number; arrived: number }[];
}

declare global {
  interface Window {
    milestones: Partial<Record<keyof Milestones, number>>;
    tapAt(x: number, y: number): void;
  }
}

/** Runs in the page, and notes when the first frame that shows each milestone is done. */
async function watch(selectors: Milestones): Promise<void> {
  const pending = new Map(Object.entries(selectors) as [keyof Milestones, string][]);
  window.milestones = {};
  while (pending.size > 0) {
    await new Promise(requestAnimationFrame);
    for (const [name, selector] of pending) {
      const element = document.querySelector(selector);
      if (!element?.checkVisibility({ opacityProperty: true })) continue;
      pending.delete(name);
      const { x, y, width, height } = element.getBoundingClientRect();
      // A task queued from a frame callback runs once that frame is painted.
      setTimeout(() => {
        window.milestones[name] = performance.now();
        if (name === "board") window.tapAt(x + width / 2, y + height / 2);
      });
    }
  }
}

/** `kept` is a selector for the tapped move on the live page. */
export async function visit(
  browser: Browser,
  url: string,
  milestones: Milestones,
  kept: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  // A page of its own context, so with no cache, save or service worker.
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, locale: "en", ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.exposeFunction("tapAt", (x: number, y: number) => page.touchscreen.tap(x, y));
  await page.addInitScript(watch, milestones);

  await page.goto(url);
  await page.waitForFunction(() => window.milestones.move && window.milestones.live);
  await page.locator(kept).waitFor();
  const result = await page.evaluate(() => {
    const times = window.milestones as Record<keyof Milestones, number>;
    const files = performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .filter((entry) => entry.startTime < times.live)
      .map((entry) => ({
        name: entry.name.split("/").at(-1) || "index.html",
        bytes: entry.encodedBodySize,
        arrived: entry.responseEnd,
      }));
    return { ...times, files };
  });
  await page.close();
  return result;
}
