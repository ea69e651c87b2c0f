import type { Page } from "@playwright/test";
import { APP_WASM, fileOf, readBuild, without } from "../support/builds";
import { expect, test } from "../support/fixtures";
import { GamePage } from "../support/game-page";

/** `(module (func unreachable) (start 0))`: it traps as a Rust panic does. */
const TRAP = Buffer.from("0061736d01000000010401600000030201000801000a05010300000b", "hex");

async function expectMessage(page: Page, text: string): Promise<void> {
  await expect(page.getByRole("alert")).toContainText(text);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
}

const NEEDED = {
  loader: /^boot-/,
  "bindings script": /\/app\.js$/,
  "deferred code's loader": /\/deferred\.js$/,
  wasm: APP_WASM,
};

for (const [file, pattern] of Object.entries(NEEDED)) {
  test(`a missing ${file} is reported, and the link reloads`, async ({ page, deploy }) => {
    const [host, build] = [await deploy(), await readBuild()];
    host.publish(without(build, pattern));
    await page.goto(host.url);
    await expectMessage(page, "failed to load");
    host.publish(build);
    await page.getByRole("link", { name: "reload" }).click();
    await new GamePage(page).expectSize(3);
  });
}

test("a browser without WebAssembly is told so", async ({ page, host }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(host.url);
  await expectMessage(page, "needs WebAssembly");
});

test("a browser that is too old is told to update", async ({ page, host }) => {
  await page.addInitScript("CSS.supports = () => false");
  await page.goto(host.url);
  await expectMessage(page, "too old for the game. Update it");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("a browser without JavaScript is told so", async ({ page, host }) => {
    await page.goto(host.url);
    // Playwright's text matchers skip whatever is inside <noscript>.
    expect(await page.getByRole("alert").innerText()).toContain("needs JavaScript");
    await expect(page.getByRole("alert")).toBeVisible();
  });
});

test("a trap while starting is reported", async ({ page, deploy }) => {
  const [host, build] = [await deploy(), await readBuild()];
  host.publish(build.set(fileOf(build, APP_WASM).name, TRAP));
  await page.goto(host.url);
  await expectMessage(page, "crashed");
});

test("a trap in play is reported, and the round survives it", async ({ browser, host }) => {
  // A page of its own, because the usual one fails the test on any uncaught error.
  const page = await browser.newPage();
  const game = await GamePage.open(page, host.url);
  await game.play("b2");
  await page.evaluate((bytes) => {
    setTimeout(() => new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))));
  }, Array.from(TRAP));
  await expectMessage(page, "crashed");
  await page.getByRole("link", { name: "Reload" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(game.marks).toHaveCount(1);
  await page.close();
});
