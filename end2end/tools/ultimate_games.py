"""Prints seeded random games of Ultimate as OpenSpiel referees them.

They are src/rules/tests/fixtures/ultimate-games.txt. Run it with the OpenSpiel that
`scripts/bench engine` installs.
"""

import random

import pyspiel

GAMES = 300
RESULTS = {1.0: "one", 0.0: "draw", -1.0: "two"}


def name(board: int, place: int) -> str:
    row, column = board // 3 * 3 + place // 3, board % 3 * 3 + place % 3
    return f"{'abcdefghi'[column]}{row + 1}"


def options(state: pyspiel.State, sent_to: int | None) -> list[tuple[int, int]]:
    """Each legal (board, place). OpenSpiel takes a free choice of board as an action of its own."""
    if sent_to is not None:
        return [(sent_to, place) for place in state.legal_actions()]
    boards = state.legal_actions()
    return [(board, place) for board in boards for place in state.child(board).legal_actions()]


def is_choosing_board(state: pyspiel.State) -> bool:
    return state.child(state.legal_actions()[0]).current_player() == state.current_player()


def play(seed: int) -> str:
    chance = random.Random(seed)
    state = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state()
    turns: list[str] = []
    place = 0
    while not state.is_terminal():
        is_free = is_choosing_board(state)
        legal = options(state, None if is_free else place)
        board, place = chance.choice(legal)
        if is_free:
            state.apply_action(board)
        state.apply_action(place)
        turns.append(f"{name(board, place)}/{len(legal)}")
    return f"{RESULTS[state.returns()[0]]} {' '.join(turns)}"


if __name__ == "__main__":
    print("# Refereed by OpenSpiel 2.0.2, with end2end/tools/ultimate_games.py.")
    print("# A line is the result, then each move over the number of legal ones that it was among.")
    for game in range(GAMES):
        print(play(game))
