// All text comes from the catalogue, and survives a browser's own translation.
import type { Page } from "@playwright/test";
import { type Catalogue, TranslatedPage, catalogueOf } from "../support/languages";
import { expect, test } from "../support/online-fixtures";
import { OpeningPage } from "../support/opening-page";
import { STARTER_WINS } from "../support/rounds";
import { PHONE } from "../support/screens";

/** English in Greek letters, so that any Latin word on the page has bypassed it. */
function pseudoCatalogue(): Catalogue {
  const greek = (letter: string) =>
    String.fromCharCode(0x3b1 + (letter.toLowerCase().charCodeAt(0) - 97));
  return JSON.parse(JSON.stringify(catalogueOf("en")), (key, value: unknown) =>
    typeof value === "string" && key !== "direction"
      ? value.replace(/{\w+}|[a-z]/gi, (found) => (found.length > 1 ? found : greek(found)))
      : value,
  ) as Catalogue;
}

/** Latin words and leftover marks in all that can be read or heard, but for languages' own names. */
function bypassingText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const texts = [document.title.replace(/[\u2068\u2069]/g, "")];
    for (const element of document.querySelectorAll("body *:not(script, noscript, #language *)")) {
      for (const name of [
        "aria-label",
        "aria-description",
        "aria-valuetext",
        "title",
        "placeholder",
        "data-caption",
      ]) {
        texts.push(element.getAttribute(name) ?? "");
      }
      const own = [...element.childNodes].filter((node) => node instanceof Text);
      texts.push(...own.map((node) => node.data));
    }
    return texts.filter((text) => /[a-z]{2}|[\u2068\u2069]/i.test(text));
  });
}

/** As a browser does: each text node that may be translated gives way to a `<font>` copy. */
function translate(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const element of document.querySelectorAll<HTMLElement>("body *:not(script, option)")) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !element.translate) continue;
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is what browsers use.
        const copy = document.createElement("font");
        copy.textContent = node.data.replaceAll("Hope", "Esperanza");
        node.replaceWith(copy);
      }
    }
  });
}

test.describe("in a pseudo-language", () => {
  // It takes the place of a language whose dates have no Latin letters either.
  test.use({ locale: "ru", viewport: PHONE });

  test("no text bypasses the catalogue", async ({ page, siteWith, mockRelay }) => {
    const json = pseudoCatalogue();
    await page.route("**/ru.json", (route) => route.fulfill({ json }));
    const opening = await OpeningPage.open(page, await siteWith(mockRelay));
    await expect(page.locator("html")).not.toHaveAttribute("data-translating");
    expect(await bypassingText(page), "opening").toEqual([]);
    await opening.letAppArrive();
    await new TranslatedPage(page, json).tour(async (place) => {
      expect.soft(await bypassingText(page), place).toEqual([]);
    });
  });
});

test("a page that the browser has translated goes on updating", async ({ game }) => {
  for (const move of STARTER_WINS.split(" ")) {
    await translate(game.page);
    await game.play(move);
  }
  await expect(game.status).toHaveText("Player 1 wins!");
  await game.expectScore(1, 0, 0);
  await translate(game.page);
  await game.press("Review");
  await expect(game.lesson).toContainText("Player 2");
  await translate(game.page);
  await game.press("Back to game", "Play another round");
  await expect(game.status).toHaveText("Player 2's turn");
});

test("names are never open to translation", async ({ game }) => {
  const expectUntranslated = async () => {
    await translate(game.page);
    expect(await game.page.locator("body").textContent()).toContain("Hope");
    expect(await game.page.locator("body").textContent()).not.toContain("Esperanza");
    const open = await game.page
      .locator("[aria-label*=Hope], option, title")
      .evaluateAll(
        (all: HTMLElement[]) =>
          all.filter((part) => part.translate && part.outerHTML.includes("Hope")).length,
      );
    expect(open).toBe(0);
  };
  await game.two.edit({ name: "Hope" });
  await expectUntranslated();
  await game.play(STARTER_WINS);
  for (const button of ["Review", "Games", "Settings"]) {
    await game.press(button);
    await game.settle();
    await expectUntranslated();
  }
});
