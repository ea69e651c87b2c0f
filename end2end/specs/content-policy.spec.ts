import { expect, test } from "../support/fixtures";
import { boxOf } from "../support/measure";
import { STARTER_WINS } from "../support/rounds";
import { whenStored } from "../support/service-worker";

test.use({ serviceWorkers: "allow" });

test("play breaks no rule of the page's policy", async ({ context, openTab }) => {
  const broken: string[] = [];
  await context.exposeFunction("report", (rule: string) => broken.push(rule));
  await context.addInitScript(
    `addEventListener("securitypolicyviolation", (event) => report(event.violatedDirective))`,
  );
  const game = await openTab();
  await game.one.edit({ name: "Ada" });
  await game.choose("Theme", "Dark");
  await game.hint();
  await game.play(STARTER_WINS);
  await game.press("Review");
  await whenStored(game.page);

  // This one is refused, which also shows that the list would have caught any other.
  await game.page.evaluate(() => {
    const script = document.createElement("script");
    script.text = "document.body.dataset.injected = 'yes'";
    document.body.append(script);
  });
  await expect.poll(() => broken).toEqual(["script-src-elem"]);
  await expect(game.page.locator("body")).not.toHaveAttribute("data-injected");
});

test("scripts come only from the origin, or by their hash", async ({ game }) => {
  const policy = game.page.locator("meta[http-equiv=Content-Security-Policy]");
  const scripts = /script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')*;/;
  await expect(policy).toHaveAttribute("content", scripts);
});

test("the page cannot reach another origin", async ({ game, deploy }) => {
  const other = await deploy();
  const attempt = game.page.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url);
  await expect(attempt).rejects.toThrow("Failed to fetch");
  expect(other.log).toEqual([]);
});

test("under a host's stricter policy it plays, styled", async ({ game, deploy, openTab }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const host = await deploy({ headers: { "content-security-policy": policy } });
  const strict = await openTab(host.url);
  expect(await boxOf(strict.board)).toEqual(await boxOf(game.board));
  await expect(strict.page.locator("body")).toHaveCSS("color", "rgb(38, 33, 58)");
  await strict.expectComputerToReply();
});
