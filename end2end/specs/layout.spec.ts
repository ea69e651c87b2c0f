import { expect, test } from "../support/fixtures";
import { WHOLLY, boxOf, sidewaysOverflow, targetsUnder } from "../support/measure";
import { DEAD_END, STARTER_WINS } from "../support/rounds";
import { PHONE, SCREENS } from "../support/screens";

const WIDEST_NAME = "W".repeat(20);

test("on a desktop the cards flank the board", async ({ game }) => {
  const board = await boxOf(game.board);
  expect((await boxOf(game.one.region)).right).toBeLessThanOrEqual(board.left);
  expect((await boxOf(game.two.region)).left).toBeGreaterThanOrEqual(board.right);
});

test("on a desktop every control is on screen", async ({ game }) => {
  await game.setBoard(6, 3);
  await game.play(STARTER_WINS);
  await expect(game.button("Play another round")).toBeVisible();
  await game.page.evaluate("scrollTo(0, 0)");
  const buttons = await game.page.getByRole("button").all();
  for (const control of [game.board, game.sizeSlider, game.lineLength, ...buttons]) {
    await expect(control).toBeInViewport(WHOLLY);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the cards are a pair above the board", async ({ game }) => {
    const one = await boxOf(game.one.region);
    const two = await boxOf(game.two.region);
    expect(one.top).toBe(two.top);
    expect(one.right).toBeLessThanOrEqual(two.left);
    expect(one.bottom).toBeLessThanOrEqual((await boxOf(game.board)).top);
  });

  test("setting a size scrolls back to the board", async ({ game }) => {
    await game.sizeSlider.fill("6");
    await game.page.evaluate("scrollTo(0, document.body.scrollHeight)");
    await game.press("Set board size");
    for (const part of [game.status, game.board]) await expect(part).toBeInViewport(WHOLLY);
  });

  test("text at twice the size spills out of nothing", async ({ game }) => {
    await game.page.addStyleTag({ content: "html { font-size: 200% }" });
    for (const step of [() => game.play(DEAD_END), () => game.press("Review")]) {
      await step();
      expect(await sidewaysOverflow(game.page)).toBe(0);
      const spilling = await game.page
        .locator(".card, .button")
        .evaluateAll((nodes) =>
          nodes
            .filter((node) => node.scrollWidth > node.clientWidth + 1)
            .map((node) => node.textContent),
        );
      expect(spilling).toEqual([]);
    }
  });

  test("players, status, a 6×6 board and the main button need no scrolling", async ({ game }) => {
    await game.setBoard(6, 3);
    await game.play(STARTER_WINS);
    await game.page.evaluate("scrollTo(0, 0)");
    const mainButton = game.button("Play another round");
    for (const part of [game.one.region, game.two.region, game.status, game.board, mainButton]) {
      await expect(part).toBeInViewport(WHOLLY);
    }
  });
});

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use({ viewport });

    test("a 6×6 board and the widest name fit", async ({ game }) => {
      await game.setBoard(6);
      await game.one.edit({ name: WIDEST_NAME });
      await game.board.scrollIntoViewIfNeeded();
      await expect(game.board).toBeInViewport(WHOLLY);
      expect(await sidewaysOverflow(game.page)).toBe(0);
      await game.two.openForm();
      expect(await sidewaysOverflow(game.page)).toBe(0);
    });

    test("every target is at least 44 px", async ({ game }) => {
      await game.setBoard(6);
      await game.one.openForm();
      await game.press("Settings");
      await game.settle();
      expect(await targetsUnder(game.page, 44)).toEqual([]);
    });

    test("the fullest row of buttons is one row of full-size targets", async ({ game }) => {
      await game.play(DEAD_END);
      const [first, last] = [await boxOf(game.button("Undo")), await boxOf(game.button("Review"))];
      expect(last.top).toBe(first.top);
      expect(await targetsUnder(game.page, 44)).toEqual([]);
    });

    test("the board stays still as messages and buttons come and go", async ({
      storage,
      openTab,
    }) => {
      await storage.fill();
      const game = await openTab();
      const start = await boxOf(game.board);
      const steps = {
        "a warning": () => game.play("a1"),
        "its dismissal": () => game.press("Dismiss", "Undo"),
        "a long status": () => game.one.edit({ name: WIDEST_NAME }),
        "the offer of a draw": () => game.play(DEAD_END),
        "a finished round": () => game.press("Call it a draw"),
        "a new round": () => game.press("Play another round"),
      };
      for (const [change, step] of Object.entries(steps)) {
        await step();
        expect(await boxOf(game.board), `after ${change}`).toEqual(start);
      }
    });
  });
}
