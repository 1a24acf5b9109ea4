#!/usr/bin/python3
"""Usage: tests/manual/shown_commands.py FOLDER_OF_PROGRAMS [PAGE...]

Runs the calotype-cli commands that those pages show, or the README and all of docs/. Each must exit with 0.
A page's commands run in order, in one temporary folder that has the files that they name.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from example_files import make_example
from pages import Command, commands_in

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class StandIn:
    page: str
    shown: str
    instead: str
    reason: str


# What a test cannot run as shown. Only that part is replaced, so calotype-cli still gets all its options.
STAND_INS = (
    StandIn("exporting.md", "--sshlogin one,two,three", "", "needs ssh and three machines"),
    StandIn("exporting.md", "$SLURM_CPUS_PER_TASK", "2", "needs Slurm"),
    StandIn("exporting.md", "$SLURM_ARRAY_TASK_ID", "1", "needs Slurm"),
    StandIn("video.md", "ffmpeg -i in.mp4 -f yuv4mpegpipe -", "cat in.y4m", "needs FFmpeg"),
    StandIn("video.md", "ffmpeg -i - -i in.mp4 -map 0:v -map '1:a?' -c:a copy out.mp4", "wc -c", "needs FFmpeg"),
    StandIn(
        "checking-a-driver.md",
        "bench   raws --no-sidecar --baseline",
        "bench raws --no-sidecar --margin 1000000 --baseline",
        "judges times, which vary on a busy machine",
    ),
)


def run_command(command: Command, script: str, folder: Path) -> subprocess.CompletedProcess[str]:
    words = shlex.split(script, comments=True)
    outputs = []
    for before, word in zip(["", *words], words, strict=False):
        if before in ("-o", "--output"):
            outputs.append(folder / word)
        elif before != ">":
            make_example(folder, word.rpartition("=")[2])
        if before == "--edit" and command.json_above and not (folder / word).exists():
            (folder / word).write_text(command.json_above, encoding="utf-8")

    # A reader's own presets and settings must not help or hinder.
    own_folders = {f"XDG_{kind}_HOME": str(folder / f".{kind}") for kind in ("CONFIG", "DATA", "STATE")}
    result = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | own_folders | {"PARALLEL_HOME": str(folder)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    # Examples are often alternatives, which write the same file.
    for output in outputs:
        if output.is_relative_to(folder):
            output.unlink(missing_ok=True)
    return result


def failures_of(page: Path, commands: list[Command]) -> Iterator[str]:
    stand_ins = [each for each in STAND_INS if each.page == page.name]
    for each in stand_ins:
        if not any(each.shown in command.text for command in commands):
            yield f'{page}: no command has "{each.shown}" ({each.reason}); update STAND_INS'
    with tempfile.TemporaryDirectory(prefix="calotype-manual-") as folder:
        for command in commands:
            script = command.text
            for each in stand_ins:
                script = script.replace(each.shown, each.instead)
            result = run_command(command, script, Path(folder))
            if result.returncode != 0:
                yield f"{page}:{command.line}: exit status {result.returncode}\n{script}\n{result.stdout[-3000:]}"


def main() -> int:
    if len(sys.argv) < 2 or not Path(sys.argv[1], "calotype-cli").is_file():
        print(__doc__, file=sys.stderr)
        return 2
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve()}{os.pathsep}{os.environ['PATH']}"
    manual = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    names = {page.name for page in manual}
    failures = [f"there is no {each.page}; update STAND_INS" for each in STAND_INS if each.page not in names]
    count = 0
    for page in [Path(name) for name in sys.argv[2:]] or manual:
        commands = list(commands_in(page.read_text(encoding="utf-8")))
        count += len(commands)
        failures += failures_of(page, commands)
    print(*failures, f"{count} commands, {len(failures)} failures", sep="\n")
    return 1 if failures or count == 0 else 0


if __name__ == "__main__":
    sys.exit(main())
