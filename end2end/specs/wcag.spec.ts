import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import { STARTER_LOSES, STARTER_WINS } from "../support/rounds";
import { COLOR_SCHEMES, PHONE } from "../support/screens";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(game: GamePage): Promise<string[]> {
  await game.settle();
  const results = await new AxeBuilder({ page: game.page }).withTags(WCAG_22_AA).analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`),
  );
}

for (const colorScheme of COLOR_SCHEMES) {
  test.describe(`in ${colorScheme} mode, axe passes`, () => {
    test.use({ colorScheme });

    test("a round in play, with a refusal and a warning", async ({ storage, openTab }) => {
      await storage.block();
      const game = await openTab();
      await game.play("b2 a1 c3");
      await game.one.edit({ name: "" });
      await expect(game.one.refusal).toBeVisible();
      expect(await violations(game)).toEqual([]);
    });

    test("a finished round", async ({ game }) => {
      await game.play(STARTER_WINS);
      expect(await violations(game)).toEqual([]);
    });

    test("a finished round on a phone", async ({ game }) => {
      await game.page.setViewportSize(PHONE);
      await game.play(STARTER_LOSES);
      expect(await violations(game)).toEqual([]);
    });

    test("a hint against the computer", async ({ game }) => {
      await game.setOpponent("Computer: easy");
      await game.hint();
      expect(await violations(game)).toEqual([]);
    });

    test("a review with a mistake and squares of every value", async ({ game }) => {
      await game.follow("#review=3,3,a2,b3");
      await expect(game.pointedAt).toBeVisible();
      expect(await violations(game)).toEqual([]);
    });

    test("the settings and a confirmation", async ({ game }) => {
      await game.press("Settings");
      expect(await violations(game)).toEqual([]);
      await game.press("Forget everything");
      expect(await violations(game)).toEqual([]);
    });
  });
}
