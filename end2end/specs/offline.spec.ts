import { ENGINE_WASM, readBuild } from "../support/builds";
import { expect, test } from "../support/fixtures";
import { STARTER_WINS } from "../support/rounds";
import { cacheNames, whenStored } from "../support/service-worker";

test.use({ serviceWorkers: "allow" });

for (const base of ["/", "/games/ttt/"]) {
  test(`one visit to ${base} is enough, the computer included`, async ({ deploy, openTab }) => {
    const host = await deploy({ base });
    const first = await openTab(host.url);
    await first.play(STARTER_WINS);
    await whenStored(first.page);
    await first.page.close();
    host.unplug();

    const game = await openTab(`${host.url}index.html?from=home-screen`);
    await game.expectScore(1, 0, 0);
    await game.press("Play another round");
    await game.setStarter("Player 1");
    await game.expectComputerToReply();
    const review = await openTab(`${host.url}#review=3,3,a2,b3`);
    await expect(review.pointedAt).toBeVisible();
  });
}

test("a return visit starts while the host stalls", async ({ deploy, openTab }) => {
  const host = await deploy();
  const game = await openTab(host.url);
  await game.play(STARTER_WINS);
  await whenStored(game.page);
  host.stall();
  // Its timers stand still, so the visit can't be waiting for one to give up on the host.
  const [worker] = game.page.context().serviceWorkers();
  await worker?.evaluate("setTimeout = () => 0");
  await game.reload();
  await game.expectScore(1, 0, 0);
});

test("a file that fails once is still stored", async ({ deploy, openTab }) => {
  const host = await deploy();
  host.failOnce(ENGINE_WASM);
  const game = await openTab(host.url);
  await whenStored(game.page);
  host.unplug();
  await game.reload();
  await game.expectComputerToReply();
});

test("the relay list and other pages always come from the host", async ({ deploy, openTab }) => {
  const host = await deploy();
  const build = await readBuild();
  const publish = (text: string) => {
    const names = ["relays.json", "about.html", "other/index.html"];
    host.publish(new Map([...build, ...names.map((name) => [name, Buffer.from(text)] as const)]));
  };
  publish("first");
  const { page } = await openTab(host.url);
  await whenStored(page);

  for (const text of ["first", "second"]) {
    publish(text);
    expect(await page.evaluate(async () => (await fetch("relays.json")).text())).toBe(text);
    for (const path of ["about.html", "other/"]) {
      const response = await page.goto(host.url + path);
      expect(response?.fromServiceWorker()).toBe(false);
      await expect(page.locator("body")).toHaveText(text);
    }
    await page.goto(host.url);
  }
});

test("the service worker keeps to its own folder", async ({ game, host }) => {
  await whenStored(game.page);
  expect(await cacheNames(game.page)).toEqual([expect.stringContaining(host.url)]);
  await game.page.goto(new URL("../chess/", host.url).href);
  expect(await game.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});
