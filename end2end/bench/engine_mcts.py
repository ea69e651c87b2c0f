"""Prints the milliseconds that OpenSpiel's MCTS bot takes for one move.

Usage: engine_mcts.py SIZE LINE_LENGTH [SQUARE...]
"""

import sys
import time

import pyspiel

SIMULATIONS = 10_000
SEED = 1


def action_of(square: str, size: int) -> int:
    """OpenSpiel numbers the squares in reading order."""
    return (int(square[1]) - 1) * size + ord(square[0]) - ord("a")


def time_move(size: int, line_length: int, moves: list[str]) -> float:
    """Times the search alone, without loading the game or setting up the bot."""
    game = pyspiel.load_game(f"mnk(m={size},n={size},k={line_length})")
    state = game.new_initial_state()
    for square in moves:
        state.apply_action(action_of(square, size))
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=SEED),
        uct_c=2.0,
        max_simulations=SIMULATIONS,
        max_memory_mb=1000,
        # Solving would let it stop short of its simulations.
        solve=False,
        seed=SEED,
        verbose=False,
    )
    start = time.perf_counter()
    bot.step(state)
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    print(time_move(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
