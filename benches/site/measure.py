"""Plays the same tournaments on the site and with the command, and prints how many times as long the site takes.

It fails if any game differs. Usage: `measure.py SITE PLAYGRAPH [--browser chromium] [--rounds 3] [NAME ...]`.
Both sides save every game.
"""

import argparse
import json
import os
import queue
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Each with its game, and the rest of its file.
TOURNAMENTS = {
    "graphs": ("connect-four", "games: 10000\nplayers: [average-joe, empathic-joe, chaos-ai, fox]"),
    "search": ("connect-four", "games: 150\nplayers: [owl, dragon]"),
    "script": ("connect-four", "games: 4000\nplayers: [scripted.yaml, chaos-ai]"),
    "mcts": ("connect-four", "games: 40\nplayers: ['mcts:10000', 'mcts:5000']"),
    "chess": ("chess", "games: 4\nplayers: ['mcts:100', trader]"),
    "net": ("dots-and-boxes", "games: 10\nplayers: ['net:1000', chain-master]"),
    "perfect": ("connect-four", "games: 10\nopening: 8\nplayers: [perfect, chaos-ai]"),
    "market": ("price-war", "scenario: {noise: 10, mistakes: 5}\ngames: 6000\nplayers: [matcher, best-reply, random]"),
}
SCRIPT = "exits: [next]\nscript: for step in 1..5 { score += sqrt(row * step) - (column - 4) ^ 2 / 3; }\n"
SCRIPTED = "start: a\nnodes:\n  a: {block: own}\n"
PAGE = b'<!DOCTYPE html><script type="module" src="page.js"></script>'
LONGEST_RUN = 900

orders: queue.Queue[object] = queue.Queue()
answers: queue.Queue[bytes] = queue.Queue()


class Handler(SimpleHTTPRequestHandler):
    """Serves the site under `/CORES/RUN/`, so that each run has a storage of its own."""

    def do_GET(self) -> None:
        parts = self.path.split("/", 3)
        if self.path == "/":
            self.answer(PAGE, "text/html")
        elif self.path == "/page.js":
            self.answer(Path(__file__).with_name("page.js").read_bytes(), "text/javascript")
        elif self.path == "/order":
            self.answer(json.dumps(orders.get()).encode(), "application/json")
        elif len(parts) < 4 or "Service-Worker" in self.headers:
            self.send_error(404)
        elif parts[3].endswith("/players.js"):
            cores = f'Object.defineProperty(navigator, "hardwareConcurrency", {{ value: {int(parts[1])} }});\n'
            self.answer(cores.encode() + Path(self.translate_path(parts[3])).read_bytes(), "text/javascript")
        else:
            self.path = "/" + parts[3]
            super().do_GET()

    def do_POST(self) -> None:
        answers.put(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer(b"", "text/plain")

    def answer(self, content: bytes, media_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass


def on_site(files: dict[str, str], cores: int) -> tuple[float, str]:
    """The seconds from the press to the results, and the games."""
    orders.put({"address": f"/{cores}/{time.time_ns()}/", "files": files})
    answer = json.loads(answers.get(timeout=LONGEST_RUN))
    if "error" in answer:
        sys.exit(answer["error"])
    return answer["seconds"], answer["games"]


def with_command(program: Path, folder: Path) -> float:
    shutil.rmtree(folder / "out", ignore_errors=True)
    start = time.perf_counter()
    command = [str(program), "tournament", "tournament.yaml", "--threads", "1", "--out", "out"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def measure(name: str, program: Path, folder: Path, rounds: int) -> None:
    game, rest = TOURNAMENTS[name]
    files = {"tournament.yaml": f"game: {game}\n{rest}\n", "blocks/own.yaml": SCRIPT}
    # The site opens this strategy, and so goes into its game.
    files["scripted.yaml"] = f"game: {game}\n{SCRIPTED}"
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content)
    with_command(program, folder)
    expected = (folder / "out/games.jsonl").read_text()

    all_cores = os.cpu_count() or 1
    times = []
    # The sides take turns, so that a busy machine slows them alike.
    for _ in range(rounds):
        runs = [on_site(files, cores) for cores in (1, all_cores)]
        if any(games != expected for _, games in runs):
            sys.exit(f"{name}: the site has played other games than the command")
        times.append([with_command(program, folder)] + [seconds for seconds, _ in runs])
    command, alone, shared = (statistics.median(side) for side in zip(*times))
    print(
        f"{name:8} command {command:6.2f} s, site {alone:6.2f} s ({alone / command:.2f} times),"
        f" with {all_cores} cores {shared:6.2f} s ({shared / command:.2f} times), the same games",
        flush=True,
    )


def start_browser(browser: str, profile: Path, address: str) -> subprocess.Popen[bytes]:
    profile.mkdir()
    if "firefox" in browser:
        options = ["--profile", str(profile)]
    else:
        options = [f"--user-data-dir={profile}", "--disable-background-networking", "--no-proxy-server"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            # Chromium does not start for root without it.
            options.append("--no-sandbox")
    command = [browser, "--headless", *options, address]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("playgraph", type=Path)
    parser.add_argument("names", nargs="*", help=", ".join(TOURNAMENTS))
    parser.add_argument("--browser", default="chromium")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(TOURNAMENTS):
        parser.error(f"there is no tournament {unknown.pop()}")

    site = str(arguments.site.resolve())
    server = ThreadingHTTPServer(("127.0.0.1", 0), lambda *request: Handler(*request, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        browser = start_browser(arguments.browser, Path(folder, "profile"), f"http://127.0.0.1:{server.server_port}/")
        try:
            for name in arguments.names or TOURNAMENTS:
                measure(name, arguments.playgraph.resolve(), Path(folder, name), arguments.rounds)
        finally:
            browser.terminate()
            browser.wait()


if __name__ == "__main__":
    main()
