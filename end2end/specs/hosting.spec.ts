import { gzipSync } from "node:zlib";
import { readBuild } from "../support/builds";
import { expect, test } from "../support/fixtures";
import { STARTER_WINS } from "../support/rounds";

const FIRST_VISIT_BUDGET = 270_000;

for (const base of ["/", "/games/ttt/"]) {
  test(`the same build plays at ${base}`, async ({ deploy, openTab }) => {
    const host = await deploy({ base });
    const game = await openTab(host.url);
    await game.play(STARTER_WINS);
    await expect(game.status).toHaveText("Player 1 wins!");
    await expect(game.square("a1").locator("use")).toBeVisible();
    expect(host.log.filter(({ status }) => status !== 200)).toEqual([]);
  });
}

test("no request leaves the game's folder", async ({ context, host, openTab }) => {
  const urls: string[] = [];
  context.on("request", (request) => urls.push(request.url()));
  const game = await openTab();
  await game.hint();
  await game.play(STARTER_WINS);
  expect(urls.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test("wasm with the wrong MIME type plays, the computer included", async ({ deploy, openTab }) => {
  const host = await deploy({ types: { ".wasm": "application/octet-stream" } });
  const game = await openTab(host.url);
  await game.expectComputerToReply();
});

test("a first visit fits the size budget", async ({ deploy, openTab }) => {
  const host = await deploy();
  await openTab(host.url);

  const files = new Map(host.log.map(({ path, gzippedBytes }) => [path, gzippedBytes]));
  // A browser with a window also fetches these, whenever it likes.
  for (const [name, bytes] of await readBuild()) {
    if (/^(icon-\w+\.svg|manifest\.webmanifest)$/.test(name)) {
      files.set(new URL(name, host.url).pathname, gzipSync(bytes).length);
    }
  }
  const total = [...files.values()].reduce((sum, bytes) => sum + bytes, 0);
  console.log(`First visit: ${total} of ${FIRST_VISIT_BUDGET} gzipped bytes`);
  for (const [path, bytes] of files) console.log(`${String(bytes).padStart(9)}  ${path}`);
  expect(total).toBeLessThanOrEqual(FIRST_VISIT_BUDGET);
});
