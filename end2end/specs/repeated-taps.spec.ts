import { expect, test } from "../support/fixtures";
import { boxOf } from "../support/measure";
import { DEAD_END, STARTER_WINS } from "../support/rounds";
import { PHONE, SCREENS } from "../support/screens";

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test(`on ${screen}, Undo and Review keep their places all round`, async ({ game }) => {
    await game.page.setViewportSize(viewport);
    const places = async () => [
      await boxOf(game.button("Undo")),
      await boxOf(game.button("Review")),
    ];
    const start = await places();
    for (const moves of ["a1", STARTER_WINS, DEAD_END]) {
      await game.play(moves);
      expect(await places(), `after ${moves}`).toEqual(start);
      await game.press(moves === STARTER_WINS ? "Play another round" : "Restart round");
    }
  });
}

test.describe("a double tap", () => {
  test.use({ viewport: PHONE });

  test("on Undo takes back two moves, even from a won round", async ({ game }) => {
    await game.play(STARTER_WINS);
    await game.button("Undo").dblclick();
    await expect(game.marks).toHaveCount(3);
  });

  test("on Back to game leaves the round as it was", async ({ game }) => {
    await game.play("a1 b2 c3");
    await game.press("Review");
    // The button's left edge is over "Restart round".
    await game.button("Back to game").dblclick({ position: { x: 8, y: 20 } });
    await expect(game.button("Restart round")).toBeVisible();
    await expect(game.marks).toHaveCount(3);
  });

  test("on Call it a draw leaves the draw on screen", async ({ game }) => {
    await game.play(DEAD_END);
    await game.button("Call it a draw").dblclick();
    await expect(game.status).toHaveText("It's a draw");
  });

  test("that moves on to a square plays it", async ({ game }) => {
    await game.play(STARTER_WINS);
    await game.press("Play another round");
    // Phones count two quick taps as one double tap even some way apart.
    await game.square("b3").dispatchEvent("click", { detail: 2 });
    await expect(game.marks).toHaveCount(1);
  });

  test("on a button that closes over the board plays no move", async ({ game }) => {
    await game.press("Settings");
    await game.button("Done").dblclick();
    await game.one.openForm();
    await game.button("Save player").dblclick();
    await expect(game.button("Save player")).toBeHidden();
    await expect(game.marks).toHaveCount(0);
  });
});
