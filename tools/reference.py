#!/usr/bin/python3
"""Writes docs/reference.md from the modules' parameter tables."""

import argparse
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().parents[1] / "docs/reference.md"
INTRODUCTION = """# Reference

Every module, in the order in which they work on the picture. `--set MODULE.KEY=VALUE` and [edit files](edits.md)
use the names in `code`. A range is all that may be typed, which can be more than the slider reaches. The defaults are
the tables': some follow the photo, as white balance does, and [the default look](default-look.md) changes others.

<!-- Made by tools/reference.py. Change the module, and build the target `reference`. -->
"""
KINDS = {
    "bool": "`true`, `false`",
    "box": "`[left, top, right, bottom]`, in fractions",
    "curve": "Points `[x, y]`, from 0 to 1",
    "file": "A path",
    "grid": "[Rows of numbers](filters.md)",
    "guides": "[Lines](optics.md)",
    "lens": "`auto`, `none` or [a lens](optics.md)",
    "spots": "[A list of spots](retouching.md)",
}


def values_of(parameter: dict[str, Any]) -> str:
    if parameter["min"] is not None:
        return f"{parameter['min']} to {parameter['max']} {parameter['unit']}".strip()
    return ", ".join(f"`{choice}`" for choice in parameter["choices"]) or KINDS[parameter["type"]]


def lines_of(module: dict[str, Any]) -> Iterator[str]:
    traits = {"required": " It is always on.", "repeatable": " It can be duplicated and masked."}
    remarks = "".join(words for trait, words in traits.items() if module[trait])
    yield from ("", f"## {module['title']}", "", f"`{module['id']}`: {module['help']}{remarks}")
    if module["parameters"]:
        yield from ("", "| Control | Key | Values | Default | Does |", "| --- | --- | --- | --- | --- |")
    for each in module["parameters"]:
        default = each["default"] if isinstance(each["default"], str) else json.dumps(each["default"])
        cells = each["title"], f"`{each['key']}`", values_of(each), f"`{default}`" if default else "", each["help"]
        yield f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="calotype-cli")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if it is out of date")
    args = parser.parse_args()
    modules = json.loads(subprocess.check_output([args.cli, "modules", "--json"]))
    page = INTRODUCTION + "".join(f"{line}\n" for module in modules for line in lines_of(module))
    if not args.check:
        PAGE.write_text(page, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page:
        raise SystemExit("docs/reference.md is out of date: build the target `reference`")


if __name__ == "__main__":
    main()
