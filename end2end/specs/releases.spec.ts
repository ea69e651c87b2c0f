// What a real build of a0944e4 stored, after a little of everything.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "../support/online-fixtures";
import { OnlinePage } from "../support/online-page";
import { BrowserStorage } from "../support/storage";

const fixture = (name: string) =>
  fileURLToPath(new URL(`../releases/a0944e4/${name}`, import.meta.url));

async function expectAllOfIt(game: OnlinePage): Promise<void> {
  await game.expectScore(1, 0, 1);
  await expect(game.one.region).toContainText("Zoë");
  await expect(game.one.token).toHaveAttribute("href", "#ship");
  await expect(game.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(game.tile("Vanishing")).toHaveAttribute("aria-current", "true");
  await game.press("Undo");
  await game.expectSize(5);
  await expect(game.marks).toHaveCount(3);

  await game.press("Puzzles");
  await expect(game.page.locator(".dots [data-solved]")).toHaveCount(1);
  await expect(game.page.getByRole("listitem").first()).toContainText("1 of");
  await game.press("Games");
  await expect(game.history).toHaveText([/Zoë beat Linus/, /drew/, /Zoë beat Grace/]);
  await game.listed("Linus").click();
  await expect(game.state).toHaveText("Your turn");
  await game.expectScore(1, 0, 0);
  await expect(game.marks).toHaveCount(3);
  await expect(game.trouble).toBeHidden();
}

test.beforeEach(async ({ context }) => {
  await context.clock.setFixedTime(new Date("2026-12-29T12:00:00"));
});

test("its storage opens whole", async ({ page, context, siteWith, mockRelay }) => {
  const url = await siteWith(mockRelay);
  const items = JSON.parse(await readFile(fixture("storage.json"), "utf8")) as Record<
    string,
    string
  >;
  await new BrowserStorage(context, url).write(items);
  await expectAllOfIt(await OnlinePage.open(page, url));
});

test("its backup restores whole", async ({ page, siteWith, mockRelay }) => {
  const game = await OnlinePage.open(page, await siteWith(mockRelay));
  await game.press("Settings");
  await page.getByLabel("Restore a backup").setInputFiles(fixture("backup.json"));
  await game.press("Restore");
  await expectAllOfIt(game);
});
