import { expect, test } from "../support/fixtures";
import { OpeningPage } from "../support/opening-page";

const PAGE_COLOURS = { light: "rgb(255, 248, 238)", dark: "rgb(23, 21, 40)" };

for (const [label, chosen, system] of [
  ["Dark", "dark", "light"],
  ["Light", "light", "dark"],
] as const) {
  test(`${label} overrides the system, even before the app arrives`, async ({ game, host }) => {
    const { page } = game;
    const html = page.locator("html");
    await page.emulateMedia({ colorScheme: system });
    await game.choose("Theme", label);
    await expect(html).toHaveCSS("background-color", PAGE_COLOURS[chosen]);

    // With every script file refused, only the page itself can have chosen the colours.
    await page.route("**/*.js", (route) => route.abort());
    const opening = await OpeningPage.open(page, host.url);
    await expect(html).toHaveCSS("background-color", PAGE_COLOURS[chosen]);

    await page.unroute("**/*.js");
    await page.reload({ waitUntil: "domcontentloaded" });
    await opening.letAppArrive();
    await expect(html).toHaveCSS("background-color", PAGE_COLOURS[chosen]);
    await game.choose("Theme", "System");
    await expect(html).toHaveCSS("background-color", PAGE_COLOURS[system]);
  });
}
