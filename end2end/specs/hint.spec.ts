import { expect, test } from "../support/fixtures";

test("a hint marks a best square and says why, aloud too", async ({ game }) => {
  const hints = {
    "a1 a2 b1 b2": /^Row 1, column 3 wins\.$/,
    "a1 b2 b1": /^Row 1, column 3 blocks a line\.$/,
    "a1 b1 b2 c3": /^Row \d, column 1 makes two threats at once\.$/,
    "a1 b1": /^Row \d, column \d forces a win\.$/,
    a1: /^Row 2, column 2 holds the draw\.$/,
    "a3 b1 a1": /lost/,
  };
  await expect(game.note).toHaveAttribute("aria-live", "polite");
  for (const [moves, reason] of Object.entries(hints)) {
    await game.play(moves);
    await game.hint();
    await expect(game.note).toHaveText(reason);
    const label = (await game.pointedAt.getAttribute("aria-label")) ?? "";
    await expect(game.note).toContainText(label.replace(", empty, hint", ""), { ignoreCase: true });
    await game.press("Restart round");
  }
});

test("a hint plays nothing, and goes with the next move", async ({ game }) => {
  await game.hint();
  await expect(game.marks).toHaveCount(0);
  await game.play("a1");
  await expect(game.pointedAt).toHaveCount(0);
  await expect(game.note).toBeEmpty();
});

test("a hint lasts as long as its position", async ({ game }) => {
  await game.play("a1");
  await game.hint();
  await game.choose("Theme", "Dark");
  await game.one.edit({ name: "Ada" });
  await expect(game.pointedAt).toHaveAccessibleName("Row 2, column 2, empty, hint");
});
