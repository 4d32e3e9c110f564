"""Packs a built program with the site, its manual, completions, schemas and licences, after trying it.

Usage, from the project's root: bundle.py FOLDER_WITH_PROGRAM SITE_FOLDER TARGET OUTPUT_FOLDER
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COMPLETIONS = {
    "bash": "playgraph.bash",
    "zsh": "_playgraph",
    "fish": "playgraph.fish",
    "powershell": "playgraph.ps1",
}
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)


def output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, cwd=folder, encoding="utf-8").stdout


def third_party_notices(target: str) -> str:
    """Each crate that is built in, with its licence files. Those include the font's."""
    tree = output("cargo", "tree", "--locked", "--edges=normal", "--prefix=none", f"--target={target}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = output("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}")
    notices: list[str] = []
    for crate in json.loads(metadata)["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in used:
            continue
        notices.append(f"=== {crate['name']} {crate['version']}: {crate['license']}\n{crate['repository'] or ''}")
        folder = Path(crate["manifest_path"]).parent
        for file in sorted([*folder.glob("*"), *folder.glob("*/*")]):
            if file.is_file() and LICENCE_FILE.match(file.name) and file.suffix != ".rs":
                notices.append(file.read_text(encoding="utf-8", errors="replace"))
    return "\n\n".join(notices)


def main(built: Path, site: Path, target: str, destination: Path) -> None:
    if not (site / "index.html").is_file():
        sys.exit(f"{site} holds no site. Run `cargo site` first.")
    is_windows = "windows" in target
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "playgraph")
        (folder / "completions").mkdir(parents=True)
        program = shutil.copy2(built / ("playgraph.exe" if is_windows else "playgraph"), folder)
        if not json.loads(output(program, "tournament", "league", "--json", folder=folder))["complete"]:
            sys.exit("The program did not finish a bundled tournament.")
        for shell, name in COMPLETIONS.items():
            (folder / "completions" / name).write_text(output(program, "completions", shell), encoding="utf-8")
        for name in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"]:
            shutil.copy2(name, folder)
        for name in ["docs", "schemas"]:
            shutil.copytree(name, folder / name)
        shutil.copytree(site, folder / "site")
        (folder / "THIRD-PARTY.txt").write_text(third_party_notices(target), encoding="utf-8")
        version = output(program, "--version").split()[-1]
        archive = destination / f"playgraph-{version}-{target}"
        print(shutil.make_archive(str(archive), "zip" if is_windows else "gztar", scratch, "playgraph"))


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), sys.argv[3], Path(sys.argv[4]).resolve())
