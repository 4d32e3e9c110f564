"""Prints the simulations a second of OpenSpiel's C++ MCTS on the empty connect-four board."""

import sys
import time

import pyspiel


def simulations_per_second(simulations: int, seed: int) -> float:
    game = pyspiel.load_game("connect_four")
    one_rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    exploration, megabytes, solve, verbose = 2.0, 1000, True, False
    bot = pyspiel.MCTSBot(game, one_rollout, exploration, simulations, megabytes, solve, seed, verbose)
    start = time.perf_counter()
    root = bot.mcts_search(game.new_initial_state())
    return float(root.explore_count) / (time.perf_counter() - start)


if __name__ == "__main__":
    print(simulations_per_second(int(sys.argv[1]), int(sys.argv[2])))
