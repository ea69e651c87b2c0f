import { expect, test } from "../support/fixtures";
import { animationsDuring, outlinesOf, styleOf } from "../support/measure";
import { STARTER_WINS } from "../support/rounds";

test.use({ reducedMotion: "no-preference" });

test("light and dark follow the system", async ({ game }) => {
  const body = game.page.locator("body");
  await expect(body).toHaveCSS("color", "rgb(38, 33, 58)");
  await game.page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("color", "rgb(244, 241, 255)");
});

test("a win has a short animation", async ({ game }) => {
  await game.play("a1 a2 b1 b2");
  await game.settle();
  const lengths = await animationsDuring(game.page, () => game.play("c1"));
  expect(lengths).not.toEqual([]);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
});

test("a win is struck through and rains, and a match win rains more", async ({ game }) => {
  const rain = game.page.locator(".celebration i:visible");
  await game.setStarter("Player 1");
  await game.choose("Match length", "Best of 3");
  await game.play(STARTER_WINS);
  await expect(game.page.locator(".strike")).toHaveAttribute("d", "M0.5 0.5L2.5 0.5");
  await expect(game.square("a2")).toHaveCSS("opacity", "0.4");
  await expect(rain).toHaveCount(12);
  await game.press("Play another round");
  await expect(rain).toHaveCount(0);
  await game.play(STARTER_WINS);
  await expect(rain).toHaveCount(36);
});

test("with reduced motion, nothing moves", async ({ game }) => {
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  const lengths = await animationsDuring(game.page, () => game.play(STARTER_WINS));
  expect(lengths.filter((milliseconds) => milliseconds > 1)).toEqual([]);
  await game.expectLit("a1 b1 c1");
  await expect(game.page.locator(".celebration i").first()).toHaveCSS("opacity", "1");
});

test.describe("with forced colours", () => {
  test.use({ contextOptions: { forcedColors: "active" } });

  test("squares keep their edges, and tokens stand out from them", async ({ game }) => {
    await game.play("a1");
    const square = game.square("a1");
    const background = await styleOf(game.page.locator(".board"), "background-color");
    await expect(game.page.locator(".underlay .rules")).not.toHaveCSS("stroke", background);
    await expect(square.locator("svg")).not.toHaveCSS("color", background);
  });

  test("the card to move is told apart by shape", async ({ game }) => {
    await expect(game.one.region).toHaveCSS("outline-width", "2px");
    await expect(game.two.region).toHaveCSS("outline-width", "0px");
  });

  test("the last move is told apart by shape", async ({ game }) => {
    await game.play("a1 b1 c1");
    expect(await outlinesOf(game.square("c1"))).not.toBe(await outlinesOf(game.square("a1")));
  });

  test("a winning square is told apart by shape", async ({ game }) => {
    await game.play(STARTER_WINS);
    expect(await outlinesOf(game.square("a1"))).not.toBe(await outlinesOf(game.square("a2")));
  });

  test("the focused square has a ring", async ({ game }) => {
    await game.square("a1").press("ArrowRight");
    await expect(game.square("b1")).not.toHaveCSS("outline-style", "none");
  });
});
