import { expect, test } from "../support/fixtures";
import { animationsDuring, outlinesOf, styleOf } from "../support/measure";
import { STARTER_WINS } from "../support/rounds";

test("light and dark follow the system", async ({ game }) => {
  const body = game.page.locator("body");
  await expect(body).toHaveCSS("color", "rgb(29, 35, 43)");
  await game.page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("color", "rgb(238, 241, 245)");
});

test("a win has a short animation", async ({ game }) => {
  await game.play("a1 a2 b1 b2");
  await game.settle();
  const lengths = await animationsDuring(game.page, () => game.play("c1"));
  expect(lengths).not.toEqual([]);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
});

test("with reduced motion, nothing moves", async ({ game }) => {
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  const lengths = await animationsDuring(game.page, () => game.play(STARTER_WINS));
  expect(lengths.filter((milliseconds) => milliseconds > 1)).toEqual([]);
  await game.expectLit("a1 b1 c1");
});

test.describe("with forced colours", () => {
  test.use({ contextOptions: { forcedColors: "active" } });

  test("squares keep their edges, and tokens stand out from them", async ({ game }) => {
    await game.play("a1");
    const square = game.square("a1");
    await expect(game.square("c3")).not.toHaveCSS("border-top-width", "0px");
    const background = await styleOf(square, "background-color");
    await expect(square.locator("svg")).not.toHaveCSS("color", background);
  });

  test("the card to move is told apart by shape", async ({ game }) => {
    expect(await outlinesOf(game.one.region)).not.toBe(await outlinesOf(game.two.region));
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
