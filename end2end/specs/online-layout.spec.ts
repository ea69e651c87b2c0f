import { violations } from "../support/axe";
import { WHOLLY, boxOf, sidewaysOverflow, targetsUnder } from "../support/measure";
import { ADA, expect, test } from "../support/online-fixtures";
import { type OnlinePage, playInTurns } from "../support/online-page";
import { STARTER_WINS } from "../support/rounds";
import { COLOR_SCHEMES, PHONE } from "../support/screens";

async function expectToFit(game: OnlinePage): Promise<void> {
  await game.settle();
  expect(await sidewaysOverflow(game.page)).toBe(0);
  expect(await targetsUnder(game.page, 44)).toEqual([]);
}

for (const colorScheme of COLOR_SCHEMES) {
  test.describe(`in ${colorScheme}`, () => {
    test.use({ colorScheme });

    test("a room meets WCAG 2.2 AA", async ({ siteWith, mockRelay, openDevice }) => {
      const host = await openDevice(await siteWith(mockRelay), ADA);
      const link = await host.invite();
      expect(await violations(host), "with the invite").toEqual([]);

      const guest = await openDevice(link);
      await playInTurns(host, guest, "a1");
      await host.press("Undo");
      await guest.button("Allow take-back").waitFor();
      expect(await violations(guest), "with a request").toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("the invite fits, and is in view", async ({ siteWith, mockRelay, openDevice }) => {
    const host = await openDevice(await siteWith(mockRelay));
    await host.press("Play online");
    await expect(host.button("Copy invite")).toBeInViewport(WHOLLY);
    await expectToFit(host);
  });

  test("a lost relay is in view beside a finished round", async ({ meet, mockRelay }) => {
    const { ada, grace } = await meet(mockRelay);
    await playInTurns(ada, grace, STARTER_WINS);
    await mockRelay.stop();
    await expect(grace.note).toContainText("No relay reachable.");
    for (const part of [grace.note, grace.button("Retry"), grace.button("Play another round")]) {
      await expect(part).toBeInViewport(WHOLLY);
    }
  });

  test("a request needs no scrolling, and does not move the board", async ({ room }) => {
    const { ada, grace } = room;
    const start = await boxOf(grace.board);
    await ada.one.edit({ name: "W".repeat(20) });
    await playInTurns(ada, grace, "a1");
    await ada.press("Undo");
    const answers = [grace.button("Allow take-back"), grace.button("Refuse take-back")];
    for (const part of [...answers, grace.note, grace.headline, grace.board]) {
      await expect(part).toBeInViewport(WHOLLY);
    }
    expect(await boxOf(grace.board)).toEqual(start);
    await expectToFit(grace);
  });
});
