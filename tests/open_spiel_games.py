"""`GAME COUNT` prints so many random games of OpenSpiel's, in playgraph's notation.

Each ply is a line with the move that is made, and then all legal moves. A game's last line is `winner 0`, `1` or `none`.
"""

import random
import sys

import pyspiel


def move_name(game: pyspiel.Game, action: int) -> str:
    theirs: str = game.new_initial_state().action_to_string(0, action)
    family = game.get_type().short_name
    if family == "connect_four":
        return str(action + 1)
    if family == "mnk":
        row, column = map(int, theirs.strip("x()").split(","))
        return f"{chr(ord('a') + column)}{row + 1}"
    return theirs


def print_game(game: pyspiel.Game, names: dict[int, str], chance: random.Random) -> None:
    state, lines = game.new_initial_state(), []
    while not state.is_terminal():
        legal = state.legal_actions()
        names.update({action: move_name(game, action) for action in legal if action not in names})
        chosen = chance.choice(legal)
        lines.append(" ".join([names[action] for action in [chosen, *legal]]))
        state.apply_action(chosen)
    winner = {1: "0", 0: "none", -1: "1"}[int(state.returns()[0])]
    print("\n".join([*lines, f"winner {winner}"]))


def main(name: str, count: int) -> None:
    game, chance = pyspiel.load_game(name), random.Random(1)
    names: dict[int, str] = {}
    for _ in range(count):
        print_game(game, names, chance)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
