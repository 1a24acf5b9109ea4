"""Finds the commands that a Markdown page shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SHELL_FENCES = ("", "sh", "bash", "shell", "console")
CONTINUED = ("\\", "|", "&&")
USES_PROGRAM = re.compile(r"(?<![\w/.-])calotype-cli(?![\w.-])")


@dataclass(frozen=True)
class Command:
    line: int
    text: str
    json_above: str  # The page's latest JSON example, which the command may use as a file.


def code_lines(page: str) -> Iterator[tuple[int, str, str]]:
    """The number, language and text of each line in an indented or fenced block."""
    fence: str | None = None
    for number, line in enumerate(page.splitlines(), 1):
        if line.lstrip().startswith("```"):
            fence = line.strip("` ") if fence is None else None
        elif fence is not None:
            yield number, fence, line
        elif line.startswith(("    ", "\t")):
            yield number, "", line


def commands_in(page: str) -> Iterator[Command]:
    """Those that use calotype-cli, each with its continuation lines and the rest of its pipeline."""
    json_lines: list[str] = []
    last_json_line = 0
    lines: list[str] = []
    for number, language, line in code_lines(page):
        if language == "json":
            json_lines = [*json_lines, line] if number == last_json_line + 1 else [line]
            last_json_line = number
        elif language in SHELL_FENCES:
            lines.append(line.strip().removeprefix("$ "))
            if not lines[-1].endswith(CONTINUED):
                text = "\n".join(lines)
                if USES_PROGRAM.search(text) and not text.startswith("#"):
                    yield Command(number - len(lines) + 1, text, "\n".join(json_lines))
                lines = []
