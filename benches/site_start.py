"""Times a first visit to the site, up to the answer to a first edit. It needs Chromium and chromedriver, and no Windows.

Usage, from the project's root and after `cargo site`: site_start.py [FOLDER]

DevTools' throttling leaves workers out. So the server paces its answers, and the processor is slowed by stopping the
whole browser for three quarters of the time. A loop in a worker shows how much that has slowed it.
"""

import gzip
import json
import mimetypes
import os
import signal
import socket
import statistics
import subprocess
import sys
import threading
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

BYTES_PER_SECOND = 10_000_000 / 8
ROUND_TRIP = 0.04
SLOWDOWN = 4
RUNS = 3

# It runs before the page's own scripts, and goes past the welcome and adds a block as soon as there is a palette.
EDIT = """
window.edited = new Promise((resolve) => {
  let shown;
  const presses = ["Show everything", "Sudden death"];
  document.addEventListener("painted", () => {
    if (shown && document.querySelector("#screen").textContent.includes("(copy)")) resolve([shown, performance.now()]);
    shown ??= performance.now();
    const button = [...document.querySelectorAll("button")].find((one) => one.textContent.startsWith(presses[0]));
    if (!button) return;
    presses.shift();
    setTimeout(() => button.click());
  });
});
"""
LOOP = b"const start = performance.now(); let x = 1; for (let i = 0; i < 5e7; i++) x = (x * 31 + i) | 0; postMessage([performance.now() - start, x]);"
TIME_LOOP = "return new Promise((resolve) => (new Worker('/loop.js').onmessage = ({ data }) => resolve(data[0])))"


class Host(ThreadingHTTPServer):
    """It speaks HTTP/1.1, and all its connections share one slow line."""

    def __init__(self, folder: Path, compresses: bool) -> None:
        super().__init__(("127.0.0.1", 0), Answer)
        self.files = {f"/{file.relative_to(folder)}": file.read_bytes() for file in folder.rglob("*") if file.is_file()}
        self.files["/loop.js"] = LOOP
        self.packed = {path for path in self.files if compresses and path.endswith((".html", ".js", ".css"))}
        self.files.update({path: gzip.compress(self.files[path]) for path in self.packed})
        self.line = threading.Lock()
        self.free_at = 0.0
        self.sent: list[tuple[str, int]] = []

    def wait_for_line(self, size: int) -> None:
        with self.line:
            self.free_at = due = max(self.free_at, time.monotonic() - 0.01) + size / BYTES_PER_SECOND
        time.sleep(max(0, due - time.monotonic()))

    def bytes_before_start(self) -> int:
        """The page starts the service worker only once it works."""
        paths = [path for path, _ in self.sent] + ["/service-worker.js"]
        return sum(size for _, size in self.sent[: paths.index("/service-worker.js")])

    def handle_error(self, *_: object) -> None:
        """The browser ends in the middle of the service worker's requests."""


class Answer(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        path = "/index.html" if self.path == "/" else self.path
        if path not in self.server.files:
            return self.send_error(404)
        content = self.server.files[path]
        self.server.sent.append((path, len(content)))
        time.sleep(ROUND_TRIP)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        if path in self.server.packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(content), 16_000):
            piece = content[start : start + 16_000]
            self.server.wait_for_line(len(piece))
            self.wfile.write(piece)

    def log_message(self, *_: object) -> None:
        pass


def call(address: str, body: object, method: str = "POST") -> Any:
    request = urllib.request.Request(address, json.dumps(body).encode(), method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)["value"]


@contextmanager
def browser() -> Iterator[tuple[str, int]]:
    """With a new profile. Gives its WebDriver session and its process group."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = subprocess.Popen(["chromedriver", f"--port={port}"], stdout=subprocess.PIPE, start_new_session=True)
    try:
        assert driver.stdout and any(b"successfully" in line for line in driver.stdout)
        flags = ["--headless", "--no-proxy-server", "--disable-background-networking", "--disable-gpu"]
        flags += ["--window-size=1366,860", "--accept-lang=en"]
        if os.getuid() == 0:
            # Chromium does not start for root without it.
            flags.append("--no-sandbox")
        wanted = {"goog:chromeOptions": {"args": flags}, "timeouts": {"script": 120_000}}
        session = f"http://127.0.0.1:{port}/session"
        session += "/" + call(session, {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        # The browser's own start is not to count.
        time.sleep(3)
        yield session, driver.pid
        call(session, {}, "DELETE")
    finally:
        os.killpg(driver.pid, signal.SIGKILL)
        driver.wait()


@contextmanager
def slowed(group: int, times: int) -> Iterator[None]:
    done = threading.Event()

    def stop_and_go() -> None:
        while times > 1 and not done.is_set():
            began = time.monotonic()
            time.sleep(0.005)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.monotonic() - began) * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stop_and_go)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(folder: Path, compresses: bool, slowdown: int) -> dict[str, float]:
    with Host(folder, compresses) as host, browser() as (session, group):
        threading.Thread(target=host.serve_forever, daemon=True).start()

        def run(script: str) -> Any:
            return call(f"{session}/execute/sync", {"script": script, "args": []})

        def load() -> list[float]:
            with slowed(group, slowdown):
                call(f"{session}/url", {"url": f"http://127.0.0.1:{host.server_port}/"})
                return [milliseconds / 1000 for milliseconds in run("return edited")]

        call(f"{session}/goog/cdp/execute", {"cmd": "Page.addScriptToEvaluateOnNewDocument", "params": {"source": EDIT}})
        shown, edited = load()
        run("return navigator.serviceWorker.ready.then(() => null)")
        _, edited_again = load()
        at_full_speed = run(TIME_LOOP)
        with slowed(group, slowdown):
            worker_slowdown = run(TIME_LOOP) / at_full_speed
        host.shutdown()
        return {
            "MB": host.bytes_before_start() / 1e6,
            "s to the screen": shown,
            "s to the edit": edited,
            "s on a second visit": edited_again,
            "times slower in a worker": worker_slowdown,
        }


def main(folder: Path) -> None:
    for compresses, slowdown in [(True, SLOWDOWN), (False, SLOWDOWN), (True, 1)]:
        runs = [visit(folder, compresses, slowdown) for _ in range(RUNS)]
        figures = ", ".join(f"{statistics.median(run[name] for run in runs):.2f} {name}" for name in runs[0])
        print(f"A host that compresses {'text' if compresses else 'nothing'}, slowed {slowdown} times: {figures}", flush=True)


if __name__ == "__main__":
    site = Path(sys.argv[1] if len(sys.argv) > 1 else "target/site")
    if not (site / "index.html").is_file():
        sys.exit(__doc__)
    # So that no stopped browser is left behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    main(site)
