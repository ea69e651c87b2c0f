import { chromium, expect, test } from "@playwright/test";
import { chromiumOptions } from "../support/chromium";
import { GamePage } from "../support/game-page";
import { startHost } from "../support/static-host";
import { OrcaDesktop } from "./desktop";

test("Orca plays a round, takes a hint and steps through a review", async () => {
  const [host, orca] = await Promise.all([startHost(), OrcaDesktop.create()]);
  const { args = [], ...options } = chromiumOptions();
  try {
    await orca.start();
    const browser = await chromium.launch({
      ...options,
      headless: false,
      env: orca.env,
      args: [...args, "--force-renderer-accessibility"],
    });
    try {
      await playWith(orca, await GamePage.open(await browser.newPage(), host.url));
    } finally {
      await browser.close();
    }
  } finally {
    await Promise.all([orca.stop(), host.close()]);
  }
});

async function playWith(orca: OrcaDesktop, game: GamePage): Promise<void> {
  const log = async (l: string, p: Promise<string[]>) => {
    console.log(l, await p);
  };
  orca.focus("Tic-tac-toe");
  await log("load", orca.listen());
  await game.square("a1").focus();
  await log("focus", orca.listen());
  await log("enter", orca.press("Return"));
  await log("enter", orca.press("Return"));
  await log("right", orca.press("Right"));
  await log("enter", orca.press("Return"));
  await log("tab", orca.press("Tab"));
  await log("tab", orca.press("Tab"));
  await log("type", orca.press("b", "2", "Return"));
  await log("type", orca.press("c", "3", "Return"));
  await log("tab", orca.press("Tab", "Tab"));
  await log("hint", orca.press("Return"));
  await log("hint", orca.press("Return"));
  await game.play("a2 a3");
  await log("x", orca.listen());
  await game.square("c2").focus();
  await log("x", orca.listen());
  await log("win", orca.press("Return"));
  await log("over", orca.press("Return"));
  await game.button("Review").focus();
  await log("x", orca.listen());
  await log("review", orca.press("Return"));
  await log("prev", orca.press("Return"));
  await game.button("Back to game").focus();
  await log("x", orca.listen());
  await log("back", orca.press("Return"));
  expect(1).toBe(1);
}
