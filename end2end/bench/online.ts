// Times a move from one player's click to the other's screen, beside a bare publish and receive.
// Run it with `scripts/bench online`. The method is in docs/performance.md.
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { OnlinePage } from "../support/online-page";
import { RELAY_KINDS, RealRelay } from "../support/real-relay";
import { LONG_ROUND } from "../support/rounds";
import { PHONE } from "../support/screens";
import { startHost } from "../support/static-host";
import { describeMachine, median, quantile } from "./figures";
import { openBareLine } from "./online-bare";

const TARGET_MS = 50;
const ROOMS = 20;

interface Sample {
  bare: number;
  inDom: number;
  painted: number;
}

/** Runs in the mover's page. The promise is wrapped, so that it is not awaited before the click. */
function watchClick(): { clicked: Promise<number> } {
  const clicked = new Promise<number>((resolve) => {
    addEventListener(
      "click",
      () => {
        resolve(performance.timeOrigin + performance.now());
      },
      { once: true, capture: true },
    );
  });
  return { clicked };
}

/** Runs in the other page. */
function watchSquare(square: Element): { shown: Promise<Omit<Sample, "bare">> } {
  const shown = new Promise<Omit<Sample, "bare">>((resolve) => {
    const observer = new MutationObserver(() => {
      if (square.ariaLabel?.includes(", empty")) return;
      observer.disconnect();
      const inDom = performance.timeOrigin + performance.now();
      requestAnimationFrame(() => {
        // A task queued from a frame callback runs once that frame is painted.
        setTimeout(() => {
          resolve({ inDom, painted: performance.timeOrigin + performance.now() });
        });
      });
    });
    observer.observe(square, { attributeFilter: ["aria-label"] });
  });
  return { shown };
}

async function timeMove(mover: OnlinePage, other: OnlinePage, square: string) {
  await mover.state.getByText("Your turn").waitFor();
  await mover.square(square).scrollIntoViewIfNeeded();
  const click = await mover.page.evaluateHandle(watchClick);
  const arrival = await other.square(square).evaluateHandle(watchSquare);
  const box = await mover.square(square).boundingBox();
  if (!box) throw new Error(`${square} is not on screen.`);
  // By position, because a tap on a locator runs Playwright's own scripts while the clock does.
  const [{ inDom, painted }] = await Promise.all([
    arrival.evaluate(({ shown }) => shown),
    mover.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2),
  ]);
  const start = await click.evaluate(({ clicked }) => clicked);
  await Promise.all([mover.settle(), other.settle()]);
  return { inDom: inDom - start, painted: painted - start };
}

/** Moves and bare events take turns, so a busy spell slows both. */
async function measure(browser: Browser, siteUrl: string, relayUrl: string): Promise<Sample[]> {
  const newPage = () =>
    browser.newPage({ viewport: PHONE, hasTouch: true, serviceWorkers: "block" });
  let mover = await OnlinePage.open(await newPage(), siteUrl);
  await mover.setBoard(6, 6);
  let other = await OnlinePage.open(await newPage(), siteUrl);
  // The invite is one of the mover's own, and makes the other's last room.
  await mover.hostRooms(ROOMS);
  await other.hostRooms(ROOMS - 1);
  await other.follow(new URL(await mover.invite()).hash);
  const timeBare = await openBareLine(browser, `${siteUrl}elsewhere`, relayUrl);

  const samples: Sample[] = [];
  for (const square of LONG_ROUND) {
    samples.push({ ...(await timeMove(mover, other, square)), bare: await timeBare() });
    [mover, other] = [other, mover];
  }
  await Promise.all(browser.contexts().map((context) => context.close()));
  return samples;
}

function report(kind: string, samples: Sample[]): void {
  const times = (part: keyof Sample) => samples.map((sample) => sample[part]);
  const spread = (part: keyof Sample) => {
    const at = (share: number) => `${quantile(times(part), share).toFixed(1)} ms`;
    return { median: at(0.5), "95th percentile": at(0.95), worst: at(1) };
  };
  console.log(`\n${samples.length} moves through ${kind}, with ${ROOMS} rooms on each side`);
  console.table({
    "Bare publish and receive": spread("bare"),
    "Click to the other page's DOM": spread("inDom"),
    "Click to its painted frame": spread("painted"),
  });
  const added = median(times("painted")) - median(times("bare"));
  console.log(`The game adds ${added.toFixed(1)} ms at the median (target: ${TARGET_MS} or less)`);
}

const browser = await chromium.launch(chromiumOptions());
try {
  for (const kind of RELAY_KINDS) {
    const relay = await RealRelay.create(kind);
    const site = await startHost({ relays: [relay.url] });
    try {
      await relay.start();
      report(kind, await measure(browser, site.url, relay.url));
    } finally {
      await Promise.all([relay.stop(), site.close()]);
    }
  }
  console.log(`\n${describeMachine(browser)}`);
} finally {
  await browser.close();
}
