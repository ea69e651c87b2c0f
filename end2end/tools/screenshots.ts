// Pictures every screen of the release build, on a phone and a desktop, light and dark.

import path from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { TranslatedPage, catalogueOf } from "../support/languages";
import { MockRelay } from "../support/mock-relay";
import { COLOR_SCHEMES, DESKTOP, PHONE, SCREENS } from "../support/screens";
import { startHost } from "../support/static-host";

async function shootTour(
  browser: Browser,
  url: string,
  prefix: string,
  options: BrowserContextOptions,
): Promise<void> {
  // A phone draws its scrollbar over the page, where a desktop keeps a gutter for it.
  const page = await browser.newPage({ ...options, isMobile: options.viewport !== DESKTOP });
  await page.goto(url);
  await new TranslatedPage(page, catalogueOf(options.locale ?? "en")).tour(async (place) => {
    await page.mouse.move(0, 0);
    await new GamePage(page).settle();
    await page.screenshot({ path: `${prefix}-${place}.png` });
  });
  console.log(`${prefix}-*.png`);
  await page.close();
}

const [argument, ...tags] = process.argv.slice(2);
if (!argument) {
  console.error("Usage: npm run screenshots -- DIR [TAG...]   (languages are pictured at 320 px)");
  process.exit(2);
}
// npm runs scripts in the package's folder, and keeps the caller's in INIT_CWD.
const folder = path.resolve(process.env.INIT_CWD ?? ".", argument);

const relay = await MockRelay.start();
const host = await startHost({ relays: [relay.url] });
const browser = await chromium.launch(chromiumOptions());
const shoot = (name: string, options: BrowserContextOptions) =>
  shootTour(browser, host.url, path.join(folder, name), options);
try {
  for (const locale of tags) await shoot(locale, { locale, viewport: SCREENS["a narrow phone"] });
  for (const [screen, viewport] of tags.length > 0
    ? []
    : Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of COLOR_SCHEMES)
      await shoot(`${screen}-${colorScheme}`, { viewport, colorScheme });
  }
} finally {
  await browser.close();
  await Promise.all([host.close(), relay.stop()]);
}
