// Pictures the release build on a phone and a desktop, light and dark, mid-round and finished.

import path from "node:path";
import { type Browser, type ViewportSize, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { COLOR_SCHEMES, DESKTOP, PHONE } from "../support/screens";
import { startHost } from "../support/static-host";

async function shootRound(
  browser: Browser,
  url: string,
  folder: string,
  viewport: ViewportSize,
  colorScheme: (typeof COLOR_SCHEMES)[number],
): Promise<void> {
  // A phone draws its scrollbar over the page, where a desktop keeps a gutter for it.
  const page = await browser.newPage({ viewport, colorScheme, isMobile: viewport === PHONE });
  const game = await GamePage.open(page, url);
  await game.one.edit({ name: "Ada" });
  await game.two.edit({ name: "Grace" });

  const moments = { "mid-round": "b2 b1 a1 c3", finished: "a3 a2 c1" };
  for (const [moment, moves] of Object.entries(moments)) {
    await game.play(moves);
    await page.mouse.move(0, 0);
    await game.settle();
    const name = `${viewport.width}x${viewport.height}-${colorScheme}-${moment}.png`;
    await page.screenshot({ path: path.join(folder, name) });
    console.log(path.join(folder, name));
  }
  await page.close();
}

const [argument] = process.argv.slice(2);
if (!argument) {
  console.error("Usage: npm run screenshots -- DIR");
  process.exit(2);
}
// npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
const folder = path.resolve(process.env.INIT_CWD ?? ".", argument);

const host = await startHost();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const viewport of [PHONE, DESKTOP]) {
    for (const scheme of COLOR_SCHEMES)
      await shootRound(browser, host.url, folder, viewport, scheme);
  }
} finally {
  await browser.close();
  await host.close();
}
