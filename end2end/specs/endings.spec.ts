import { expect, test } from "../support/fixtures";
import { DEAD_END, DRAW, STARTER_LOSES, STARTER_WINS } from "../support/rounds";

const LINES = [
  { line: "row", moves: STARTER_WINS, lit: "a1 b1 c1" },
  { line: "column", moves: "b1 a1 b2 a2 b3", lit: "b1 b2 b3" },
  { line: "falling diagonal", moves: "a1 a2 b2 a3 c3", lit: "a1 b2 c3" },
  { line: "rising diagonal", moves: "a3 a1 b2 a2 c1", lit: "a3 b2 c1" },
];

for (const { line, moves, lit } of LINES) {
  test(`a ${line} wins and is lit`, async ({ game }) => {
    await game.play(moves);
    await expect(game.status).toHaveText("Player 1 wins!");
    await game.expectLit(lit);
  });
}

test("the second player can win", async ({ game }) => {
  await game.play(STARTER_LOSES);
  await expect(game.status).toHaveText("Player 2 wins!");
  await expect(game.page).toHaveTitle("Player 2 wins! · Tic-tac-toe");
  await game.expectScore(0, 1, 0);
});

test("a double line on the last square is one win, with both lines lit", async ({ game }) => {
  await game.play("b1 b2 c1 c2 a2 b3 a3 c3 a1");
  await expect(game.status).toHaveText("Player 1 wins!");
  await game.expectLit("a1 b1 c1 a2 a3");
  await game.expectScore(1, 0, 0);
});

test("a full board with no line is a draw", async ({ game }) => {
  await game.play(DRAW);
  await expect(game.status).toHaveText("It's a draw");
  await expect(game.winningSquares).toHaveCount(0);
  await game.expectScore(0, 0, 1);
});

test("a draw can be called once no line is possible", async ({ game }) => {
  await game.play(DEAD_END);
  await game.press("Call it a draw");
  await expect(game.status).toHaveText("It's a draw");
  await game.play("c3");
  await expect(game.marks).toHaveCount(8);
  await game.expectScore(0, 0, 1);
});

test("the offer of a draw is announced, and takes no other button away", async ({ game }) => {
  await game.play(DEAD_END);
  await expect(game.announcement).toContainText("the round can be called a draw");
  await game.hint();
  await expect(game.note).toHaveText("c3 holds the draw.");
});

test("no draw is offered while a line is possible", async ({ game }) => {
  await game.play("a1 b1 c1 b2");
  await expect(game.marks).toHaveCount(4);
  await expect(game.button("Call it a draw")).toBeHidden();
  await expect(game.announcement).not.toContainText("draw");
});

test("a finished board is locked", async ({ game }) => {
  await game.play(`${STARTER_WINS} c2`);
  await game.type("ArrowDown", "Enter");
  await expect(game.marks).toHaveCount(5);
  await game.expectScore(1, 0, 0);
});

test("a finished board previews nothing", async ({ game }) => {
  await game.play(STARTER_WINS);
  await game.square("c2").hover();
  await game.type("ArrowDown");
  await game.settle();
  for (const preview of await game.board.locator(".square:not([data-taken]) .token").all()) {
    await expect(preview).toHaveCSS("opacity", "0");
  }
});
