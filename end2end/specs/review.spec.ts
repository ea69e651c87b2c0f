import { expect, test } from "../support/fixtures";
import { WHOLLY, boxOf, sidewaysOverflow, targetsUnder } from "../support/measure";
import { STARTER_WINS } from "../support/rounds";
import { PHONE } from "../support/screens";

test("review steps by buttons, keys and the move list", async ({ game }) => {
  await game.play("b2 a1 c3");
  await game.press("Review");
  const names = ["Start", "1. b2", "2. a1", "3. c3"];
  await expect(game.moveList.getByRole("button")).toHaveText(names);
  const expectStep = async (step: number) => {
    await expect(game.shownMove).toHaveAccessibleName(names[step] ?? "");
    await expect(game.marks).toHaveCount(step);
  };
  await expectStep(3);
  await game.press("Previous move", "Previous move", "Next move");
  await expectStep(2);
  await game.press("1. b2");
  await expectStep(1);
  for (const [key, step] of Object.entries({ End: 3, ArrowLeft: 2, Home: 0, ArrowRight: 1 })) {
    await game.type(key);
    await expectStep(step);
  }

  await game.square("a1").focus();
  await game.type("ArrowRight", "PageDown", "PageDown", "PageUp");
  await expectStep(2);
  await expect(game.square("b1")).toBeFocused();
});

test("each empty square shows its value in words or symbols", async ({ game }) => {
  await game.play("a2 b3");
  await game.press("Review");
  const looks = new Set<string>();
  for (const [square, value] of Object.entries({ b2: "wins", b1: "draws", a1: "loses" })) {
    await expect(game.square(square)).toHaveAccessibleName(new RegExp(`, empty, ${value}`));
    const look = await game.square(square).evaluate((node) => {
      const drawn = ["::before", "::after"].map((part) => getComputedStyle(node, part).content);
      return drawn.join() + node.textContent;
    });
    looks.add(look);
  }
  expect(looks.size).toBe(3);
  await expect(game.board.getByLabel(/, empty, (wins|draws|loses)/)).toHaveCount(7);
});

test("an empty board can be reviewed, to explore its openings", async ({ game }) => {
  await game.press("Review");
  await expect(game.board.getByLabel(/, empty, draws$/)).toHaveCount(9);
  await game.play("b2");
  await game.press("Back to game");
  await expect(game.marks).toHaveCount(0);
});

test("a mistake is flagged, with a better square and one sentence", async ({ game }) => {
  await game.two.edit({ name: "Grace" });
  await game.play("a1 b2 b1 a2 c1");
  await game.press("Review");
  const reason = "Grace left a line open: row 1, column 3 would have blocked it.";
  await expect(game.note).toContainText(reason);
  await game.press("4. a2, mistake");
  await expect(game.note).toHaveText(reason);
  await expect(game.square("c1")).toHaveAttribute("data-marked");
  await expect(game.moveList.getByRole("button", { name: /mistake/ })).toHaveCount(1);
});

test("the better move is tried in place of the mistake", async ({ game }) => {
  await game.follow("#review=3,3,a1,b2,b1,a2,c1");
  await expect(game.note).toContainText("On move 4, Player 2 left a line open");
  await game.press("Try the better move");
  await expect(game.square("c1")).toHaveAccessibleName("Row 1, column 3, Player 2");
  await expect(game.marks).toHaveCount(4);
  await expect(game.button("Try the better move")).toBeDisabled();
});

test("a drawn round names its last mistake, or says there was none", async ({ game }) => {
  await game.follow("#review=3,3,b2,b1,a1,c3,c1,a3,b3,a2,c2");
  await expect(game.note).toContainText("On move 5, Player 1 missed a win");
  await game.follow("#review=3,3,b2,a1,c1,a3,a2,c2,b1,b3");
  await expect(game.note).toHaveText("Nobody made a mistake: best play draws.");
});

test("a link's goal is stated where it is not a full line", async ({ game }) => {
  await expect(game.footnote).toHaveText("");
  await game.follow("#review=5,4,c3");
  await expect(game.footnote).toHaveText("Goal: 4 in a row.");
});

test("forgetting everything closes a review", async ({ game }) => {
  await game.play("b2");
  await game.press("Review", "Settings", "Forget everything", "Forget");
  await expect(game.marks).toHaveCount(0);
  await expect(game.page).not.toHaveURL(/#/);
});

test("trying other moves changes neither the live round nor the scores", async ({ game }) => {
  await game.play("a1 a2 b1 b2 c3");
  await game.press("Review", "Previous move");
  await expect(game.button("Back to the round")).toBeHidden();
  await game.play("c1");
  await game.expectLit("a1 b1 c1");
  await game.press("Back to the round");
  await expect(game.moveList.getByRole("button").last()).toHaveText("5. c3");
  await game.press("Start");
  await game.play(STARTER_WINS);
  await game.press("Back to game");
  await expect(game.square("c3")).toHaveAccessibleName(/, Player 1$/);
  await expect(game.marks).toHaveCount(5);
  await expect(game.status).toHaveText("Player 2's turn");
  await game.expectScore(0, 0, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("a hint and a review fit, and the board stays still", async ({ game }) => {
    await game.setBoard(6, 3);
    await game.play("c3 a1");
    const start = await boxOf(game.board);
    const expectFit = async (...buttons: string[]) => {
      expect(await boxOf(game.board)).toEqual(start);
      for (const part of [game.board, game.note, ...buttons.map((name) => game.button(name))]) {
        await expect(part).toBeInViewport(WHOLLY);
      }
      expect(await sidewaysOverflow(game.page)).toBe(0);
      expect(await targetsUnder(game.page, 44)).toEqual([]);
    };
    await game.play("d3");
    await game.hint();
    await expectFit("Hint");
    await game.play("a2 f6");
    await game.press("Review");
    await expect(game.note).toContainText("missed a win");
    await expectFit("Previous move", "Next move", "Back to game");
  });
});
