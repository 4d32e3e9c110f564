"""Replays results folders of dots and boxes in OpenSpiel, and prints for each how many games agree.

Every move must be legal there and every game end alike. At one ply of each game, so must the mover and the legal moves.
"""

import json
import subprocess
import sys
from pathlib import Path

import pyspiel


def line_name(state, action):
    direction, row, column = state.action_to_string(action).split("(")[1].rstrip(")").split(",")
    row, column = int(row), int(column)
    end = (column + 1, row) if direction == "h" else (column, row + 1)
    return "-".join(f"{'abcdef'[x]}{y + 1}" for x, y in [(column, row), end])


def replay(playgraph, size, number, record):
    rows, columns = map(int, size.split("x"))
    state = pyspiel.load_game("dots_and_boxes", {"num_rows": rows, "num_cols": columns}).new_initial_state()
    for ply, move in enumerate(record["moves"]):
        legal = {line_name(state, action): action for action in state.legal_actions()}
        if ply == number % len(record["moves"]):
            position = ["--game", f"dots-and-boxes:{size}", "--moves", " ".join(record["moves"][:ply])]
            own = json.loads(subprocess.check_output([playgraph, "position", "--json", *position]))
            assert (own["to_move"], own["legal"]) == (state.current_player() + 1, sorted(legal)), record
        state.apply_action(legal[move])
    assert state.is_terminal() and record["winner"] == {1: 1, 0: None, -1: 2}[state.returns()[0]], record


for folder in map(Path, sys.argv[2:]):
    records = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    for number, record in enumerate(records):
        replay(sys.argv[1], folder.name, number, record)
    print(len(records))
