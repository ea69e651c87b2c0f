"""OpenSpiel as the referee of Ultimate, and its MCTS bot as a player.

Each line of input is {"moves", "simulations", "seed"}. Each line of output has the legal squares,
the starter's points once the game is over and, given any simulations, the bot's move and its time.
"""

import json
import sys
import time

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


def name(board: int, place: int) -> str:
    return f"{'abcdefghi'[board % 3 * 3 + place % 3]}{board // 3 * 3 + place // 3 + 1}"


SQUARES = {name(board, place): (board, place) for board in range(9) for place in range(9)}


def is_choosing_board(state: pyspiel.State) -> bool:
    """OpenSpiel takes a free choice of board as an action of its own."""
    return state.child(state.legal_actions()[0]).current_player() == state.current_player()


def replay(moves: list[str]) -> pyspiel.State:
    state = GAME.new_initial_state()
    for board, place in map(SQUARES.__getitem__, moves):
        if is_choosing_board(state):
            state.apply_action(board)
        state.apply_action(place)
    return state


def legal(state: pyspiel.State, sent_to: int) -> list[str]:
    if not is_choosing_board(state):
        return [name(sent_to, place) for place in state.legal_actions()]
    boards = state.legal_actions()
    return [name(board, place) for board in boards for place in state.child(board).legal_actions()]


def search(state: pyspiel.State, sent_to: int, simulations: int, seed: int) -> str:
    evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
    bot = pyspiel.MCTSBot(
        GAME,
        evaluator,
        uct_c=2.0,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    if not is_choosing_board(state):
        return name(sent_to, bot.step(state))
    # One search finds both actions, so that a free move has no more time than any other.
    board = bot.mcts_search(state).best_child()
    place = board.best_child().action if board.children else bot.step(state.child(board.action))
    return name(board.action, place)


def answer(moves: list[str], simulations: int, seed: int) -> dict[str, object]:
    state = replay(moves)
    if state.is_terminal():
        return {"legal": [], "points": (state.returns()[0] + 1) / 2}
    sent_to = SQUARES[moves[-1]][1] if moves else 0
    start = time.perf_counter()
    move = search(state, sent_to, simulations, seed) if simulations else None
    ms = (time.perf_counter() - start) * 1000
    return {"legal": legal(state, sent_to), "move": move, "ms": ms}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), flush=True)
