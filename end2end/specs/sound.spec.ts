import { expect, test } from "../support/fixtures";
import type { GamePage } from "../support/game-page";
import { DEAD_END, STARTER_WINS } from "../support/rounds";

// Notes the pitch of every tone, and still plays it.
const LISTENER = `
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    pitches.push(Math.round(this.frequency.value));
    start.call(this, when);
  };`;

/** The pitches played since the last call. */
function heard(game: GamePage): Promise<string> {
  return game.page.evaluate<string>("pitches.splice(0).join()");
}

async function setSound(game: GamePage, on: boolean): Promise<void> {
  await game.press("Settings");
  const checkbox = game.page.getByRole("checkbox", { name: "Sound" });
  await expect(checkbox).toBeChecked({ checked: !on });
  await checkbox.setChecked(on);
  await game.press("Done");
}

test("sound is off until switched on, and then remembered", async ({ context, openTab }) => {
  await context.addInitScript(LISTENER);
  const game = await openTab();
  await game.play("a1");
  expect(await heard(game)).toBe("");
  await setSound(game, true);
  await game.reload();
  expect(await heard(game)).toBe("");
  await game.play("b1");
  expect(await heard(game)).not.toBe("");
  await setSound(game, false);
  await game.play("c1");
  expect(await heard(game)).toBe("");
});

test("each player's move, a win and a draw sound different", async ({ context, openTab }) => {
  await context.addInitScript(LISTENER);
  const game = await openTab();
  await setSound(game, true);
  const cueOf = async (move: string) => {
    await heard(game);
    await game.play(move);
    return heard(game);
  };
  const cues = [await cueOf("a1"), await cueOf("a2")];
  await game.play("b1 b2");
  cues.push(await cueOf("c1"));
  await game.press("Play another round");
  await game.play(DEAD_END);
  cues.push(await cueOf("c3"));
  expect(cues).not.toContain("");
  expect(new Set(cues).size).toBe(4);
});

test("a browser without audio plays in silence", async ({ context, openTab }) => {
  await context.addInitScript("delete window.AudioContext; delete window.webkitAudioContext");
  const game = await openTab();
  await setSound(game, true);
  await game.play(STARTER_WINS);
  await game.expectScore(1, 0, 0);
  await expect(game.page.getByRole("alert")).toBeHidden();
});

test("sound is one tap away", async ({ context, openTab }) => {
  await context.addInitScript(LISTENER);
  const game = await openTab();
  await game.press("Turn sound on");
  expect(await heard(game)).not.toBe("");
  await game.press("Turn sound off");
  await game.play("a1");
  expect(await heard(game)).toBe("");
});
