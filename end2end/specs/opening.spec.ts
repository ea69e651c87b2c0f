import { violations } from "../support/axe";
import { expect, test } from "../support/fixtures";
import { boxOf } from "../support/measure";
import { OpeningPage } from "../support/opening-page";
import { COLOR_SCHEMES, DESKTOP, PHONE } from "../support/screens";
import { SAVE_KEY, saveText } from "../support/storage";

test("a move before the app arrives shows at once and is kept", async ({ page, host }) => {
  const opening = await OpeningPage.open(page, host.url);
  const token = opening.square(2, 3).locator("+ svg");
  await expect(opening.status).toHaveText("Player 1's turn");
  await expect(token).toHaveCSS("opacity", "0");
  await opening.square(2, 3).click();
  await expect(token).toHaveCSS("opacity", "1");
  await expect(opening.status).toHaveText("Player 2's turn");
  // A second tap must not move the first mark.
  await opening.square(1, 1).click({ force: true });

  const game = await opening.letAppArrive();
  await expect(game.marks).toHaveAccessibleName("Row 2, column 3, Player 1");
  await expect(game.status).toHaveText("Player 2's turn");
  await game.reload();
  await expect(game.marks).toHaveAccessibleName("Row 2, column 3, Player 1");
});

test("arrows only move the focus, and Enter plays", async ({ page, host }) => {
  const opening = await OpeningPage.open(page, host.url);
  await opening.game.type("Tab", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown");
  await expect(opening.square(2, 3)).toBeFocused();
  await expect(page.locator(":checked")).toHaveCount(0);
  await opening.game.type("Enter", "ArrowLeft", "Space");
  await expect((await opening.letAppArrive()).marks).toHaveAccessibleName(
    "Row 2, column 3, Player 1",
  );
});

test("the focus stays on its square, and alone plays no move", async ({ page, host }) => {
  const opening = await OpeningPage.open(page, host.url);
  await opening.square(3, 2).focus();
  const game = await opening.letAppArrive();
  await expect(game.square("b3")).toBeFocused();
  await expect(game.marks).toHaveCount(0);
});

for (const [reason, items, fragment] of [
  ["a save", { [SAVE_KEY]: saveText() }, ""],
  ["a link", {}, "#review=3,3,b2,a1"],
] as const) {
  test(`with ${reason}, no other game is shown or tapped`, async ({ page, host, storage }) => {
    await storage.write(items);
    const opening = await OpeningPage.open(page, host.url + fragment);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.locator(".board")).toBeHidden();
    await expect(page.getByText("Player 1", { exact: true })).toBeHidden();
    await expect((await opening.letAppArrive()).marks).toHaveCount(2);
  });
}

for (const [screen, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`nothing jumps when the app takes over on a ${screen}`, async ({ page, host }) => {
    await page.setViewportSize(viewport);
    const opening = await OpeningPage.open(page, host.url);
    const measure = async () => {
      const parts = await page.locator("h1 .icon, .card, .caption, .board, .square").all();
      return Promise.all(parts.map(boxOf));
    };
    const before = await measure();
    expect(before).toHaveLength(14);
    await (await opening.letAppArrive()).settle();
    expect(await measure()).toEqual(before);
  });
}

for (const colorScheme of COLOR_SCHEMES) {
  test(`axe passes the opening board in ${colorScheme} mode`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme });
    const opening = await OpeningPage.open(page, host.url);
    expect(await violations(opening.game)).toEqual([]);
    await opening.square(2, 2).click();
    expect(await violations(opening.game)).toEqual([]);
  });
}
