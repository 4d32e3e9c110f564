"""OpenSpiel's C++ MCTS.

`speed GAME SIMULATIONS SEED` prints its simulations a second, after the same first move as playgraph's.
`match SIMULATIONS GAMES PLAYGRAPH` plays connect-four against that program's, and prints playgraph's results.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pyspiel

FOUR = pyspiel.load_game("connect_four")
# By playgraph's name: OpenSpiel's, and the first move. Its gomoku is much faster than its mnk on the same board.
GAMES = {
    "connect-four": ("connect_four", 2),
    "dots-and-boxes": ("dots_and_boxes(num_rows=5,num_cols=5)", 0),
    "hex": ("hex(board_size=11)", 2),
    "reversi": ("othello", 19),
    "gomoku": ("gomoku", 2),
}


def engine(game: pyspiel.Game, simulations: int, seed: int) -> pyspiel.MCTSBot:
    one_rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    exploration, megabytes, solve, verbose = 2.0, 1000, True, False
    return pyspiel.MCTSBot(game, one_rollout, exploration, simulations, megabytes, solve, seed, verbose)


def simulations_per_second(name: str, simulations: int, seed: int) -> float:
    their_name, first_move = GAMES[name]
    game = pyspiel.load_game(their_name)
    bot, state = engine(game, simulations, seed), game.new_initial_state().child(first_move)
    start = time.perf_counter()
    root = bot.mcts_search(state)
    return float(root.explore_count) / (time.perf_counter() - start)


def result(playgraph: str, simulations: int, number: int) -> str:
    """Of one game, which playgraph starts if its number is even."""
    bot, state, seat = engine(FOUR, simulations, number), FOUR.new_initial_state(), number % 2
    while not state.is_terminal():
        if state.current_player() == seat:
            moves = " ".join(str(column + 1) for column in state.history())
            seed = str(100 * number + state.move_number())
            command = [playgraph, "advise", "--json", "--player", f"mcts:{simulations}", "--seed", seed, "--moves", moves]
            state.apply_action(int(json.loads(subprocess.check_output(command))["best"]) - 1)
        else:
            state.apply_action(bot.step(state))
    return ["lost", "drawn", "won"][int(state.returns()[seat]) + 1]


def match(simulations: int, games: int, playgraph: str) -> dict[str, int]:
    with ProcessPoolExecutor() as pool:
        results = Counter(pool.map(partial(result, playgraph, simulations), range(games)))
    return {name: results[name] for name in ["won", "drawn", "lost"]}


if __name__ == "__main__":
    if sys.argv[1] == "speed":
        print(simulations_per_second(sys.argv[2], int(sys.argv[3]), int(sys.argv[4])))
    else:
        print(json.dumps(match(int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])))
