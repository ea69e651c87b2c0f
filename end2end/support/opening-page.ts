import type { Locator, Page } from "@playwright/test";
import { GamePage } from "./game-page";
import { holdBack } from "./held-requests";

/** The first screen, with the app's wasm held back until `letAppArrive`. */
export class OpeningPage {
  readonly game: GamePage;
  readonly status: Locator;

  private constructor(
    readonly page: Page,
    private readonly release: () => void,
  ) {
    this.game = new GamePage(page);
    this.status = this.game.headline.filter({ visible: true });
  }

  static async open(page: Page, url: string): Promise<OpeningPage> {
    const release = await holdBack(page, "**/app_bg.wasm");
    await page.goto(url, { waitUntil: "domcontentloaded" });
    return new OpeningPage(page, release);
  }

  square(row: number, column: number): Locator {
    return this.page.getByRole("radio", { name: `Row ${row}, column ${column}, empty` });
  }

  async letAppArrive(): Promise<GamePage> {
    this.release();
    await this.game.tabStop.waitFor();
    return this.game;
  }
}
